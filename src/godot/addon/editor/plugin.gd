@tool
extends EditorPlugin
## Starts the importer and the watcher of bundles. The extension adds this plugin, which can be before
## Godot has registered the add-on's classes, so this script names none of them.

const FOLDER := "res://addons/mote/editor/"
## Godot reloads scripts when it finds a new extension, so the engine keeps the importer.
const IMPORTER_META := &"_mote_importer"


## The extension also calls this as a scan finds it, because Godot adds its plugin too late for that scan.
static func add_importer() -> void:
	if Engine.is_editor_hint() and _has_classes() and not Engine.has_meta(IMPORTER_META):
		Engine.set_meta(IMPORTER_META, (load(FOLDER + "bundle_importer.gd") as GDScript).new())
		var plugin := EditorPlugin.new()
		plugin.add_import_plugin(Engine.get_meta(IMPORTER_META))
		plugin.free()


static func _has_classes() -> bool:
	return ProjectSettings.get_global_class_list().any(
		func(one: Dictionary) -> bool: return one["class"] == &"MoteBundle"
	)


func _enter_tree() -> void:
	while not _has_classes():
		await EditorInterface.get_resource_filesystem().script_classes_updated
	add_importer()
	add_child((load(FOLDER + "bundle_watcher.gd") as GDScript).new())


func _exit_tree() -> void:
	if Engine.has_meta(IMPORTER_META):
		remove_import_plugin(Engine.get_meta(IMPORTER_META))
		Engine.remove_meta(IMPORTER_META)
