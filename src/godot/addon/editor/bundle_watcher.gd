@tool
extends Node
## Gives a bundle that is in use its new files when Godot imports it again.


func _ready() -> void:
	EditorInterface.get_resource_filesystem().resources_reimported.connect(_refresh)


## Godot reloads a scene's instances, but not the scene where it is only a node's property.
func _refresh(paths: PackedStringArray) -> void:
	for path in paths:
		if path.get_extension() == MoteBundle.EXTENSION and ResourceLoader.has_cached(path):
			var imported := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE) as MoteBundle
			if imported:
				(load(path) as MoteBundle).files = imported.files
