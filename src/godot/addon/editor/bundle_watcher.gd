@tool
extends Timer
## Imports the bundles that are playing in the editor again when Mote exports them anew.

const POLL_SECONDS := 0.5

var _modified_times: Dictionary[String, int] = {}


func _ready() -> void:
	EditorInterface.get_resource_filesystem().resources_reimported.connect(_refresh)
	timeout.connect(_poll)
	start(POLL_SECONDS)


## Godot looks for changes only when its window gains the focus, and the artist is in Mote's.
func _poll() -> void:
	var files := EditorInterface.get_resource_filesystem()
	if files.is_scanning():
		return
	for path in MoteServer._loaded_paths():
		var time := FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0
		if _modified_times.get(path, time) != time:
			files.scan_sources()
		_modified_times[path] = time


## Godot reloads a scene's instances, but not the scene where it is only a node's property.
func _refresh(paths: PackedStringArray) -> void:
	for path in paths:
		if path.get_extension() == MoteBundle.EXTENSION and ResourceLoader.has_cached(path):
			var imported := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE) as MoteBundle
			if imported:
				(load(path) as MoteBundle).files = imported.files
