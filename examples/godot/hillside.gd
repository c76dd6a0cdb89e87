extends Node2D
## Fires an effect where the picture is clicked.

const CONFETTI := preload("res://effects/confetti/confetti.motebundle")


func _unhandled_input(event: InputEvent) -> void:
	var click := make_input_local(event) as InputEventMouseButton
	if click and click.pressed:
		MoteEffect2D.spawn(CONFETTI, self, click.position)
	elif event.is_action_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file("res://courtyard.tscn")
