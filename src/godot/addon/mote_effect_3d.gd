@tool
@icon("icons/mote_effect_3d.svg")
class_name MoteEffect3D
extends Node3D
## Plays an effect that was made in Mote.
##
## The effect's named parameters are properties of the node, such as [code]parameters/tint[/code].
## Signals, counts and bounds come from the GPU, so they are a few frames late.

## An event module has fired, such as on a collision. The position and the normal are global.
signal fired(trigger_name: String, at: Vector3, normal: Vector3, speed: float)
## A state has been entered. The name is empty when the states stop.
signal state_changed(state_name: String)
## A sound cue is due, at a global position.
signal sound_cued(cue_name: String, at: Vector3)
## Spawning has ended, and the last particle has died.
signal finished

const Lamps := preload("internal/lamps.gd")
const Playback := preload("internal/playback.gd")
const SkeletonPose := preload("internal/skeleton_pose.gd")

## The effect to play.
@export var bundle: MoteBundle:
	get:
		return _playback.bundle
	set(value):
		_playback.bundle = value
## Whether it plays when it enters the tree. In the editor it always does.
@export var autoplay := true
## Freezes the effect, which is still drawn.
@export var paused := false
## Multiplies its time.
@export_range(0, 4, 0.01, "or_greater") var speed_scale := 1.0
## Multiplies the colour and alpha of every particle.
@export var tint := Color.WHITE
## Whether the node frees itself when the effect finishes.
@export var free_when_finished := false
## Poses the effect's character, by the names of the bones. Without it, the effect's own clip plays.
@export var skeleton: Skeleton3D
## A camera draws the effect if its cull mask has one of these layers.
@export_flags_3d_render var layers := 1
## Whether the effect's light renderers light the scene.
@export var emit_lights := true

@export_group("Seed")
## Whether every play gives the same particles.
@export var use_fixed_seed := false
@export_range(0, 4294967295, 1) var fixed_seed := 1

@export_group("Sound")
## Whether the node plays the effect's sound cues. It emits [signal sound_cued] either way.
@export var play_sounds := true
@export var audio_bus := &"Master"

var _playback := Playback.new(self)
var _lamps := Lamps.new()
var _pose: SkeletonPose
var _teleports := false


## Plays an effect once under [param parent], and then frees it. [param at] is a global [Vector3] or
## [Transform3D]. A looping effect plays until you call [method stop].
static func spawn(effect: MoteBundle, parent: Node, at: Variant) -> MoteEffect3D:
	var placement: Transform3D = at if at is Transform3D else Transform3D(Basis(), at)
	var node := MoteEffect3D.new()
	node.bundle = effect
	node.autoplay = false
	node.free_when_finished = true
	parent.add_child(node)
	node.global_transform = placement
	node.reset_physics_interpolation()
	node.play()
	return node


## Plays the effect from its start, and removes any particles that it has.
func play() -> void:
	if not is_inside_tree():
		push_error("A MoteEffect3D can play only while it is in the tree.")
		return
	_playback.play(global_transform, fixed_seed if use_fixed_seed else null)
	_pose = null
	_teleports = true


## Stops spawning, and plays the end of the current state. Live particles carry on.
func stop() -> void:
	_playback.send(&"stop")


## Stops, and removes the particles at once.
func kill() -> void:
	_playback.send(&"kill")


## Goes to a time, by taking every step up to it. It emits no signals on the way.
func seek(seconds: float) -> void:
	if _playback.handle == 0:
		play()
	if _playback.handle != 0:
		_follow()
		_playback.send(&"seek", seconds)


## Fires one of the effect's triggers at the node.
func trigger(trigger_name: String) -> void:
	trigger_at(trigger_name, global_position, global_basis.y)


## Fires one of the effect's triggers at a global position, with its +Y along [param up].
func trigger_at(trigger_name: String, at: Vector3, up := Vector3.UP) -> void:
	if _playback.handle == 0:
		play()
	_playback.send(&"trigger", trigger_name, at, up)


## Enters one of the effect's states.
func set_state(state_name: String) -> void:
	if _playback.handle == 0:
		play()
	_playback.send(&"set_state", state_name)


## Returns the name of the current state, or an empty string.
func get_state() -> String:
	return _playback.state()


## Sets a named parameter to a [float], a [Vector3] or a [Color]. Null restores the effect's own value.
func set_parameter(parameter_name: String, value: Variant) -> void:
	_playback.set_parameter(parameter_name, value)


## Returns a named parameter. The effect's own values are known once the node has entered the tree.
func get_parameter(parameter_name: String) -> Variant:
	return _playback.get_parameter(parameter_name)


## Call this after moving the node a long way, so that it emits nothing along that way.
func teleport() -> void:
	_teleports = true


## Returns whether it has been started, and has not yet finished.
func is_playing() -> bool:
	return not _playback.info("finished", true)


## Returns the seconds that it has played. They are negative during a prewarm.
func get_time() -> float:
	return _playback.info("seconds", 0.0)


## Returns how many particles are alive.
func get_particle_count() -> int:
	return _playback.info("alive", 0)


## Returns a global box that holds all that the effect draws.
func get_bounds() -> AABB:
	return _playback.info("bounds", AABB())


func _init() -> void:
	_playback.before_update.connect(_follow)
	_playback.event_received.connect(_receive)
	_playback.bundle_changed.connect(_on_bundle_changed)
	_playback.lamps_changed.connect(_show_lamps)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			# A bundle is the scene that holds this node, so it cannot refer to itself.
			if bundle == null and scene_file_path.get_extension() == MoteBundle.EXTENSION:
				bundle = load(scene_file_path)
			_playback.enter_world()
			_start()
		NOTIFICATION_RESET_PHYSICS_INTERPOLATION:
			_teleports = true


func _on_bundle_changed() -> void:
	if _pose:
		_pose = SkeletonPose.new(skeleton, _playback.effect) if _has_skeleton() and _playback.effect else null
	_start()


func _has_skeleton() -> bool:
	return is_instance_valid(skeleton) and skeleton.is_inside_tree()


func _start() -> void:
	if _playback.should_start(autoplay):
		play()


func _follow() -> void:
	var at := get_global_transform_interpolated()
	_playback.follow(at, _teleports, 0.0 if paused else speed_scale, is_visible_in_tree(), tint)
	if _has_skeleton() and at.basis.determinant() != 0:
		if _pose == null or _pose.skeleton != skeleton:
			_pose = SkeletonPose.new(skeleton, _playback.effect)
		_playback.send(&"set_pose", _pose.bones_relative_to(at), _pose.morph_weights(), _teleports)
	elif _pose:
		_pose = null
		_playback.send(&"set_pose", null, null, true)
	_teleports = false


func _show_lamps(lamps: Array) -> void:
	_lamps.show_3d(lamps if emit_lights else [], self)


func _receive(event: Dictionary) -> void:
	if Engine.is_editor_hint():
		if event["kind"] == "finished" and _playback.handle != 0:
			play()
		return
	match event["kind"]:
		"fired":
			fired.emit(event["name"], event["position"], event["normal"], event["speed"])
		"state":
			state_changed.emit(event["name"])
		"sound":
			if play_sounds:
				_playback.play_sound(event, AudioStreamPlayer3D.new(), event["position"], audio_bus)
			sound_cued.emit(event["name"], event["position"])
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
