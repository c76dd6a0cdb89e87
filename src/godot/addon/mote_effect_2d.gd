@tool
@icon("icons/mote_effect_2d.svg")
class_name MoteEffect2D
extends Node2D
## Plays an effect that was made in Mote in a 2D scene.
##
## The effect is seen from its front, without perspective, and is ordered as any sprite is. Its
## members mean what those of [MoteEffect3D] do, with positions in the canvas's pixels.

signal fired(trigger_name: String, at: Vector2, normal: Vector2, speed: float)
signal state_changed(state_name: String)
signal sound_cued(cue_name: String, at: Vector2)
signal finished

const CanvasView := preload("internal/canvas_view.gd")
const Lamps := preload("internal/lamps.gd")
const Playback := preload("internal/playback.gd")

@export var bundle: MoteBundle:
	get:
		return _playback.bundle
	set(value):
		_playback.bundle = value
@export var autoplay := true
@export var paused := false
@export_range(0, 4, 0.01, "or_greater") var speed_scale := 1.0
@export var free_when_finished := false
## How many pixels of the canvas one of the effect's metres takes.
@export_range(1, 1000, 0.1, "or_greater", "exp") var pixels_per_meter := 100.0
## Whether to apply the effect's own bloom and tone mapping. Turn it off to use Godot's glow with HDR 2D.
@export var post_process := true
## The area that is always drawn, around the node. It grows with the particles, but a few frames late.
@export var visibility_rect := Rect2(-400, -400, 800, 800)
@export var emit_lights := true

@export_group("Seed")
@export var use_fixed_seed := false
@export_range(0, 4294967295, 1) var fixed_seed := 1

@export_group("Sound")
@export var play_sounds := true
@export var audio_bus := &"Master"

var _playback := Playback.new(self)
var _lamps := Lamps.new()
var _view: CanvasView
var _teleports := false


## Plays an effect once under [param parent], at a global position, and then frees it.
static func spawn(effect: MoteBundle, parent: Node, at: Vector2) -> MoteEffect2D:
	var node := MoteEffect2D.new()
	node.bundle = effect
	node.autoplay = false
	node.free_when_finished = true
	parent.add_child(node)
	node.global_position = at
	node.reset_physics_interpolation()
	node.play()
	return node


func play() -> void:
	if not is_inside_tree():
		push_error("A MoteEffect2D can play only while it is in the tree.")
		return
	_playback.play(_transform_3d(), fixed_seed if use_fixed_seed else null)
	_view = null
	_teleports = true


func stop() -> void:
	_playback.send(&"stop")


func kill() -> void:
	_playback.send(&"kill")


func seek(seconds: float) -> void:
	if _playback.handle == 0:
		play()
	if _playback.handle != 0:
		_follow()
		_playback.send(&"seek", seconds)


func trigger(trigger_name: String) -> void:
	trigger_at(trigger_name, global_position, -global_transform.y)


func trigger_at(trigger_name: String, at: Vector2, up := Vector2.UP) -> void:
	if _playback.handle == 0:
		play()
	_playback.send(&"trigger", trigger_name, _to_3d(at) / pixels_per_meter, _to_3d(up))


func set_state(state_name: String) -> void:
	if _playback.handle == 0:
		play()
	_playback.send(&"set_state", state_name)


func get_state() -> String:
	return _playback.state()


func set_parameter(parameter_name: String, value: Variant) -> void:
	_playback.set_parameter(parameter_name, value)


func get_parameter(parameter_name: String) -> Variant:
	return _playback.get_parameter(parameter_name)


func teleport() -> void:
	_teleports = true


func is_playing() -> bool:
	return not _playback.info("finished", true)


func get_time() -> float:
	return _playback.info("seconds", 0.0)


func get_particle_count() -> int:
	return _playback.info("alive", 0)


## Returns a global rectangle that holds all that the effect draws.
func get_bounds() -> Rect2:
	var box: AABB = _playback.info("bounds", AABB())
	return Rect2(_to_2d(box.position) * pixels_per_meter, _to_2d(box.size) * pixels_per_meter).abs()


func _init() -> void:
	_playback.before_update.connect(_follow)
	_playback.after_update.connect(_render)
	_playback.event_received.connect(_receive)
	_playback.bundle_changed.connect(_start)
	_playback.lamps_changed.connect(_show_lamps)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_playback.enter_world()
			_start()
		NOTIFICATION_EXIT_TREE:
			_view = null
		NOTIFICATION_RESET_PHYSICS_INTERPOLATION:
			_teleports = true


func _start() -> void:
	_view = null
	if _playback.should_start(autoplay):
		play()


## The canvas's y points down, and the effect's points up.
static func _to_3d(vector: Vector2) -> Vector3:
	return Vector3(vector.x, -vector.y, 0)


static func _to_2d(vector: Vector3) -> Vector2:
	return Vector2(vector.x, -vector.y)


func _transform_3d() -> Transform3D:
	var flat := global_transform
	var depth := Vector3.BACK * sqrt(absf(flat.determinant()))
	return Transform3D(_to_3d(flat.x), -_to_3d(flat.y), depth, _to_3d(flat.origin) / pixels_per_meter)


func _follow() -> void:
	var speed := 0.0 if paused else speed_scale
	_playback.follow(_transform_3d(), _teleports, speed, is_visible_in_tree(), Color.WHITE)
	_teleports = false


func _render() -> void:
	if not is_playing() or global_transform.determinant() == 0:
		_view = null
		return
	if _view == null:
		_view = CanvasView.new(self)
	var area := global_transform * visibility_rect
	var bounds := get_bounds()
	if bounds.has_area():
		area = area.merge(bounds.grow(0.15 * bounds.size.length()))
	_view.draw(_playback, area, pixels_per_meter, post_process)


func _show_lamps(lamps: Array) -> void:
	_lamps.show_2d(lamps if emit_lights else [], self, pixels_per_meter)


func _receive(event: Dictionary) -> void:
	if Engine.is_editor_hint():
		if event["kind"] == "finished" and _playback.handle != 0:
			play()
		return
	var at := _to_2d(event.get("position", Vector3.ZERO)) * pixels_per_meter
	match event["kind"]:
		"fired":
			fired.emit(event["name"], at, _to_2d(event["normal"]), event["speed"] * pixels_per_meter)
		"state":
			state_changed.emit(event["name"])
		"sound":
			if play_sounds:
				_playback.play_sound(event, AudioStreamPlayer2D.new(), at, audio_bus)
			sound_cued.emit(event["name"], at)
		"finished":
			if free_when_finished:
				queue_free()
			finished.emit()


func _get_property_list() -> Array[Dictionary]:
	return _playback.property_list()


func _get(property: StringName) -> Variant:
	return _playback.get_parameter(Playback.parameter_of(property))


func _set(property: StringName, value: Variant) -> bool:
	var parameter := Playback.parameter_of(property)
	if parameter:
		_playback.set_parameter(parameter, value)
	return not parameter.is_empty()


func _property_can_revert(property: StringName) -> bool:
	return not Playback.parameter_of(property).is_empty()


func _property_get_revert(property: StringName) -> Variant:
	return _playback.default_of(Playback.parameter_of(property))


func _get_configuration_warnings() -> PackedStringArray:
	return _playback.configuration_warnings()
