@tool
extends RefCounted
## Reads the files that a .motebundle file lists from its folder.

## The built-in assets, which the add-on has already.
const WEB_ONLY_FILE := "builtin.moteassets"

## The text of the .motebundle file, which changes whenever one of the others does.
var manifest: String
## The contents of each file, by its name.
var files := {}
## If this is true, the files may be of two versions, and an error may pass.
var is_being_exported: bool
var error := OK
var message := ""


func _init(path: String) -> void:
	var folder := path.get_base_dir().trim_suffix("/") + "/"
	manifest = text_of(path)
	_read(path, folder)
	# An export has a journal while it replaces files, and the manifest is the last of those.
	is_being_exported = _has_journal(folder) or text_of(path) != manifest


## Returns an empty string if the file cannot be read.
static func text_of(path: String) -> String:
	var file := FileAccess.open(path, FileAccess.READ)
	return file.get_as_text() if file else ""


static func _has_journal(folder: String) -> bool:
	var listing := DirAccess.open(folder)
	if listing == null:
		return false
	listing.include_hidden = true
	for name in listing.get_directories():
		if name.match(".mote-*.staging") and FileAccess.file_exists(folder + name + "/journal"):
			return true
	return false


func _read(path: String, folder: String) -> void:
	var json := JSON.new()
	var names: Variant = null
	if json.parse(manifest) == OK and json.data is Dictionary:
		names = json.data.get("files")
	if names is not Array:
		error = ERR_FILE_CORRUPT
		message = "%s is damaged: it has no list of files." % path
		return
	for name: Variant in names:
		if str(name) == WEB_ONLY_FILE:
			continue
		var listed := (folder + str(name)).simplify_path()
		var file := FileAccess.open(listed, FileAccess.READ) if listed.begins_with(folder) else null
		if file == null:
			error = ERR_FILE_MISSING_DEPENDENCIES
			message = "%s: its folder has no %s." % [path, name]
			return
		files[str(name)] = file.get_buffer(file.get_length())
