extends Node3D
## Fires effects where the floor is clicked, and casts a spell while the space bar is held.

const EXPLOSION := preload("res://effects/toon_explosion/toon_explosion.motebundle")
const FROST := preload("res://effects/frost_nova/frost_nova.motebundle")

@onready var _camera: Camera3D = $Camera
@onready var _spell: MoteEffect3D = $Spell


func _ready() -> void:
	MoteServer.prepare(EXPLOSION, self)
	MoteServer.prepare(FROST, self)
	_spell.state_changed.connect(func(state: String) -> void: ($State as Label).text = state)


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index <= MOUSE_BUTTON_RIGHT:
		var from := _camera.project_ray_origin(click.position)
		var at: Variant = Plane.PLANE_XZ.intersects_ray(from, _camera.project_ray_normal(click.position))
		if at != null:
			var effect := EXPLOSION if click.button_index == MOUSE_BUTTON_LEFT else FROST
			MoteEffect3D.spawn(effect, self, at).set_parameter("scale", 0.6)
	elif event.is_action_pressed(&"ui_select"):
		_spell.play()
	elif event.is_action_released(&"ui_select"):
		_spell.set_state("release")
	elif event.is_action_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file("res://hillside.tscn")
