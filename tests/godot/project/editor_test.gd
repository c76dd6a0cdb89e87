@tool
extends Node3D
## Adds a bundle to the open scene as a drop does, and watches the editor's own viewport.


func _ready() -> void:
	if Engine.is_editor_hint() and not Engine.has_meta(&"is_testing"):
		Engine.set_meta(&"is_testing", true)
		_run()


## It is static, because Godot replaces this node when it reloads the scene.
static func _run() -> void:
	while not ResourceLoader.exists("res://square/square.motebundle"):
		await Engine.get_main_loop().create_timer(0.25).timeout
	await Engine.get_main_loop().create_timer(1).timeout
	var scene := EditorInterface.get_edited_scene_root()
	var effect: Node = load("res://square/square.motebundle").instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	scene.add_child(effect)
	effect.owner = scene
	effect.set("parameters/width", 3.0)
	var listed := effect.get_property_list().any(
		func(one: Dictionary) -> bool: return one["name"] == "parameters/paint" and one["usage"] & PROPERTY_USAGE_EDITOR
	)
	var played: bool = await _turns(func(color: Color) -> bool: return color.r > color.b + 0.15)
	# Saving runs the main loop, which Godot does not allow in a timer's signal.
	await Engine.get_main_loop().process_frame
	EditorInterface.save_scene()
	OS.execute("mote", ["export", "square.json", "--to", "bundle", "-o", "square", "--set", "paint=0,0,3,1"])
	var reloaded: bool = await _turns(func(color: Color) -> bool: return color.b > color.r + 0.3)
	print("the editor test passed" if listed and played and reloaded else [listed, played, reloaded])
	await Engine.get_main_loop().process_frame
	EditorInterface.save_all_scenes()
	Engine.get_main_loop().root.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)


static func _turns(is_wanted: Callable) -> bool:
	for attempt in 200:
		await Engine.get_main_loop().create_timer(0.25).timeout
		var image := EditorInterface.get_editor_viewport_3d().get_texture().get_image()
		if is_wanted.call(image.get_pixelv(image.get_size() / 2 + Vector2i(20, -12))):
			return true
	return false
