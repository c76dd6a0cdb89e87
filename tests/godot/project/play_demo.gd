extends SceneTree
## Plays the demo project with the mouse and the keyboard, and saves a picture of each of its scenes.


func _initialize() -> void:
	change_scene_to_file("res://courtyard.tscn")
	await _skip(4)
	_press(KEY_SPACE, true)
	await _frames(1)
	(current_scene.get_node("Spell") as MoteEffect3D).seek(1.6)
	_click(Vector2(800, 600))
	await _frames(12)
	root.get_texture().get_image().save_png("res://courtyard.png")
	_press(KEY_SPACE, false)
	await _frames(6)
	print("the spell is in its ", (current_scene.get_node("State") as Label).text)
	_press(KEY_TAB, true)
	await _skip(4.5)
	_click(Vector2(640, 620))
	await _frames(14)
	root.get_texture().get_image().save_png("res://hillside.png")
	print("the hillside plays ", _effects().size(), " effects")
	quit()


func _frames(count: int) -> void:
	for frame in count:
		await process_frame


func _effects() -> Array[Node]:
	return current_scene.get_children().filter(func(node: Node) -> bool: return node.has_method(&"seek") and node.call(&"is_playing") and node is not AnimationPlayer)


## A software driver would take long to draw every frame.
func _skip(seconds: float) -> void:
	await _frames(4)
	for effect in _effects():
		effect.call(&"seek", seconds)


func _press(key: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = pressed
	root.push_input(event)


func _click(at: Vector2) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_RIGHT
	event.position = at
	event.pressed = true
	root.push_input(event, true)
