@tool
extends EditorImportPlugin
## Turns a .motebundle file, and the files that it lists, into one MoteBundle resource.

const BundleFiles := preload("../internal/bundle_files.gd")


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
	var read := BundleFiles.new(source)
	# An export replaces its files within moments, unless it was killed.
	var deadline := Time.get_ticks_msec() + 2000
	while read.is_being_exported and Time.get_ticks_msec() < deadline:
		OS.delay_msec(20)
		read = BundleFiles.new(source)
	if read.error != OK:
		push_error(read.message + " Export the bundle again, and reimport it.")
		return read.error

	var node := MoteEffect3D.new()
	node.name = source.get_file().get_basename().to_pascal_case()
	var bundle := MoteBundle.new()
	bundle.files = read.files
	bundle.pack(node)
	node.free()
	return ResourceSaver.save(bundle, "%s.%s" % [save_path, _get_save_extension()])
