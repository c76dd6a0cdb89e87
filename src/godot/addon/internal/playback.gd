@tool
extends RefCounted
## What MoteEffect3D and MoteEffect2D share: one node's instance of an effect, and its parameters.

## Emitted in each frame while there is an instance.
signal before_update
signal after_update
signal event_received(event: Dictionary)
signal lamps_changed(lamps: Array)
## Emitted when the bundle has been replaced or exported again. Only a replacement ends the instance.
signal bundle_changed

const EffectWorld := preload("effect_world.gd")
const PARAMETER_PREFIX := "parameters/"

var bundle: MoteBundle:
	set(value):
		release()
		if bundle:
			bundle.changed.disconnect(_on_bundle_changed)
		bundle = value
		if bundle:
			bundle.changed.connect(_on_bundle_changed, CONNECT_DEFERRED)
		_on_bundle_changed()

var node: Node
## These two are null and empty until the node has entered the tree, or if effects cannot play.
var world: EffectWorld
var effect := {}
## The instance's, or 0.
var handle := 0

## The values that differ from the effect's own. They outlast a bundle that lacks them.
var _parameters: Dictionary[String, Variant] = {}
var _is_moving := false
var _has_lamps := false
var _was_interrupted := false


func _init(owner: Node) -> void:
	node = owner


## An instance carries on if its node comes back to the same world within a frame, as in a reparenting.
func enter_world() -> void:
	var entered := MoteServer._world_of(node)
	if entered != world:
		interrupt()
	world = entered
	_load()


## Ends the instance of a node that has left its world.
func interrupt() -> void:
	_was_interrupted = _was_interrupted or not info("finished", true)
	release()


func should_start(autoplay: bool) -> bool:
	return handle == 0 and (autoplay or _was_interrupted or Engine.is_editor_hint())


## Starts a new instance. If there can be none, it finishes at once, so that nothing waits for ever.
func play(transform: Transform3D, fixed_seed: Variant) -> void:
	release()
	_was_interrupted = false
	if effect.is_empty():
		_finish_unless_playing.call_deferred()
		return
	handle = world.context.play(
		effect["handle"], transform if _is_invertible(transform) else Transform3D(), fixed_seed
	)
	world.playbacks[handle] = self
	_is_moving = true
	for name in _parameters:
		_send_parameter(name)


func release() -> void:
	if handle != 0:
		world.context.destroy(handle)
		world.playbacks.erase(handle)
		handle = 0
		show_lamps([])


## Calls a method of MoteContext on the instance, if there is one.
func send(method: StringName, ...arguments: Array) -> Variant:
	return world.context.callv(method, [handle] + arguments) if handle != 0 else null


func info(key: String, otherwise: Variant) -> Variant:
	return world.context.info(handle)[key] if handle != 0 else otherwise


func state() -> String:
	var index: int = info("state", -1)
	return effect["states"][index] if index >= 0 else ""


## Gives the instance its node's settings for this frame.
func follow(transform: Transform3D, teleports: bool, speed: float, visible: bool, tint: Color) -> void:
	speed = clampf(speed, 0, 100) if node.can_process() else 0.0
	# A tween may take the scale through zero.
	visible = visible and _is_invertible(transform)
	if _is_invertible(transform):
		world.context.move(handle, transform, teleports)
	world.context.configure(handle, speed, visible, tint.srgb_to_linear().clamp(Color(0, 0, 0, 0), Color(1e6, 1e6, 1e6, 1)))
	_is_moving = visible and speed > 0


func is_moving() -> bool:
	return _is_moving


func show_lamps(lamps: Array) -> void:
	if _has_lamps or not lamps.is_empty():
		_has_lamps = not lamps.is_empty()
		lamps_changed.emit(lamps)


## Plays a sound cue with a new AudioStreamPlayer2D or AudioStreamPlayer3D, which the node's parent
## keeps so that it outlasts the effect.
func play_sound(event: Dictionary, player: Node, position: Variant, bus: StringName) -> void:
	var file: String = event["file"]
	var stream := bundle.get_sound(file) if file else null
	if stream == null:
		player.free()
		return
	player.set(&"stream", stream)
	player.set(&"volume_linear", event["volume"])
	player.set(&"pitch_scale", event["pitch"])
	player.set(&"bus", bus)
	player.connect(&"finished", player.queue_free)
	node.get_parent().add_child(player, false, Node.INTERNAL_MODE_BACK)
	player.set(&"global_position", position)
	player.call(&"play")


func configuration_warnings() -> PackedStringArray:
	var reason := MoteServer.get_unavailable_reason()
	if reason:
		return [reason]
	if bundle == null:
		return ["Set Bundle to a .motebundle file, which Mote writes when it exports a bundle."]
	if world and effect.is_empty():
		return ["The bundle cannot be played, and the Output panel says why."]
	return []


## Null returns a parameter to the effect's own value.
func set_parameter(name: String, value: Variant) -> void:
	if value is int:
		value = float(value)
	var mistake := _mistake_in(name, value)
	if mistake:
		push_error("%s: %s" % [node.name, mistake])
	elif value == null or is_same(value, default_of(name)):
		_parameters.erase(name)
	else:
		_parameters[name] = value
	_send_parameter(name)


func get_parameter(name: String) -> Variant:
	return _parameters[name] if name in _parameters else default_of(name)


## Returns null if the effect has no such parameter. Godot's colours are sRGB, and Mote's are linear.
func default_of(name: String) -> Variant:
	for parameter: Dictionary in effect.get("parameters", []):
		if parameter["name"] == name:
			var value: Variant = parameter["value"]
			return (value as Color).linear_to_srgb() if value is Color else value
	return null


## Returns the parameter that a property stands for, or an empty string.
static func parameter_of(property: String) -> String:
	return property.trim_prefix(PARAMETER_PREFIX) if property.begins_with(PARAMETER_PREFIX) else ""


func property_list() -> Array[Dictionary]:
	var properties: Dictionary[String, Dictionary] = {}
	for name in _parameters:
		properties[name] = {"type": typeof(_parameters[name]), "usage": PROPERTY_USAGE_STORAGE}
	for parameter: Dictionary in effect.get("parameters", []):
		var name: String = parameter["name"]
		var stored := PROPERTY_USAGE_STORAGE if name in _parameters else PROPERTY_USAGE_NONE
		properties[name] = {"type": typeof(parameter["value"]), "usage": stored | PROPERTY_USAGE_EDITOR}
		var low: float = parameter["min"]
		var high: float = parameter["max"]
		if parameter["value"] is float and high - low < 1e5:
			properties[name]["hint"] = PROPERTY_HINT_RANGE
			properties[name]["hint_string"] = "%f,%f,0.001" % [low, high]
	# Without a group of their own, they would be in the node's last one.
	var list: Array[Dictionary] = [
		{"name": "Parameters", "type": TYPE_NIL, "usage": PROPERTY_USAGE_GROUP, "hint_string": PARAMETER_PREFIX}
	]
	for name in properties:
		list.append(properties[name].merged({"name": PARAMETER_PREFIX + name}))
	return list


## Until there is an effect, any name and any of the three types may be right.
func _mistake_in(name: String, value: Variant) -> String:
	var own: Variant = default_of(name)
	if own == null and not effect.is_empty() and not (value == null and name in _parameters):
		return 'the effect has no parameter called "%s".' % name
	if value == null:
		return ""
	if own != null and typeof(value) != typeof(own):
		return '"%s" takes a %s, not a %s.' % [name, type_string(typeof(own)), type_string(typeof(value))]
	if typeof(value) not in [TYPE_FLOAT, TYPE_VECTOR3, TYPE_COLOR]:
		return '"%s" cannot be a %s.' % [name, type_string(typeof(value))]
	# A value that is not finite gives NaN, which equals nothing.
	return "" if value * 0.0 == value * -0.0 else '"%s" is not finite.' % name


func _finish_unless_playing() -> void:
	if handle == 0:
		event_received.emit({"kind": "finished"})


func _send_parameter(name: String) -> void:
	var value: Variant = get_parameter(name)
	if value != null and typeof(value) == typeof(default_of(name)):
		send(&"set_parameter", name, (value as Color).srgb_to_linear() if value is Color else value)


func _load() -> void:
	effect = world.load_effect(bundle) if world and bundle else {}
	for name in _parameters:
		var mistake := _mistake_in(name, _parameters[name])
		if mistake:
			push_warning("%s: %s" % [node.name, mistake])
	node.notify_property_list_changed()
	node.update_configuration_warnings()


func _on_bundle_changed() -> void:
	if is_instance_valid(node) and node.is_inside_tree():
		_load()
		for parameter: Dictionary in effect.get("parameters", []):
			_send_parameter(parameter["name"])
		bundle_changed.emit()


static func _is_invertible(transform: Transform3D) -> bool:
	return transform.is_finite() and absf(transform.basis.determinant()) > 1e-12
