@tool
extends EditorImportPlugin
## Turns a .motebundle file, and the files that it lists, into one MoteBundle resource.


func _get_importer_name() -> String:
	return "mote.bundle"


func _get_visible_name() -> String:
	return "Mote Bundle"


func _get_recognized_extensions() -> PackedStringArray:
	return [MoteBundle.EXTENSION]


func _get_save_extension() -> String:
	return "scn"


func _get_resource_type() -> String:
	return "PackedScene"


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _import(
	source: String, save_path: String, _options: Dictionary, _variants: Array[String], _generated: Array[String]
) -> Error:
	var json := JSON.new()
	var names: Variant = null
	if json.parse(FileAccess.get_file_as_string(source)) == OK and json.data is Dictionary:
		names = json.data.get("files")
	if names is not Array:
		push_error("%s is damaged: it has no list of files. Export the bundle again, and reimport it." % source)
		return ERR_FILE_CORRUPT

	var files := {}
	var folder := source.get_base_dir().trim_suffix("/") + "/"
	for name: Variant in names:
		var path := (folder + str(name)).simplify_path()
		if not path.begins_with(folder) or not FileAccess.file_exists(path):
			push_error("%s: its folder has no %s. Export the bundle again, and reimport it." % [source, name])
			return ERR_FILE_MISSING_DEPENDENCIES
		files[str(name)] = FileAccess.get_file_as_bytes(path)

	var node := MoteEffect3D.new()
	node.name = source.get_file().get_basename().to_pascal_case()
	var bundle := MoteBundle.new()
	bundle.files = files
	bundle.pack(node)
	node.free()
	return ResourceSaver.save(bundle, "%s.%s" % [save_path, _get_save_extension()])
