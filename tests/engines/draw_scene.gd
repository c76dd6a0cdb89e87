# Plays res://scene.tscn in Godot 3 for $FRAMES frames, and saves picture.png.
# $CAMERA holds its position, its target and its field of view.
extends SceneTree

var frames_left := int(OS.get_environment("FRAMES"))


func _initialize() -> void:
	var numbers := OS.get_environment("CAMERA").split_floats(" ")
	var camera := Camera.new()
	camera.fov = numbers[6]
	camera.transform = Transform(Basis(), Vector3(numbers[0], numbers[1], numbers[2])).looking_at(
		Vector3(numbers[3], numbers[4], numbers[5]), Vector3.UP
	)
	root.add_child(camera)
	root.add_child(load("res://scene.tscn").instance())


func _idle(_seconds: float) -> bool:
	frames_left -= 1
	if frames_left >= 0:
		return false
	var picture := root.get_texture().get_data()
	picture.flip_y()
	picture.save_png("res://picture.png")
	quit()
	return true
