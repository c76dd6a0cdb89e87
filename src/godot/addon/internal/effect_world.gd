@tool
extends RefCounted
## The effects of one World3D, which share a libmote context, and so a budget and a depth buffer.

const Playback := preload("playback.gd")

var context := MoteContext.new()
## By the handle of each one's instance.
var playbacks: Dictionary[int, Playback] = {}

## What MoteContext.load returned, by the instance id of each bundle.
var _effects: Dictionary[int, Dictionary] = {}


## Returns the description of a bundle's effect, which is empty if it cannot be played.
func load_effect(bundle: MoteBundle) -> Dictionary:
	var id := bundle.get_instance_id()
	if id not in _effects:
		var loaded: Dictionary = context.load(bundle.files)
		if "error" in loaded:
			push_error("%s cannot be played: %s" % [bundle.resource_path, loaded["error"]])
			loaded = {}
		_effects[id] = loaded
		_watch(bundle)
	return _effects[id]


func loaded_bundles() -> Array[MoteBundle]:
	var bundles: Array[MoteBundle] = []
	for id in _effects:
		if is_instance_id_valid(id):
			bundles.append(instance_from_id(id))
	return bundles


func is_busy() -> bool:
	return playbacks.values().any(func(playback: Playback) -> bool: return playback.is_moving())


func update(seconds: float) -> void:
	_drop_departed()
	for id: int in _effects.keys():
		if not is_instance_id_valid(id):
			_unload(id)
	var all: Array = playbacks.values()
	for playback: Playback in all:
		playback.before_update.emit()
	context.update(seconds)
	for playback: Playback in all:
		playback.after_update.emit()


func deliver_events(max_lights: int) -> void:
	for event: Dictionary in context.take_events():
		var playback: Playback = playbacks.get(event["instance"])
		if playback and _is_present(playback):
			playback.event_received.emit(event)
	var lamps: Dictionary[int, Array] = {}
	for lamp: Dictionary in context.lamps(maxi(max_lights, 0)):
		var of_instance: Array = lamps.get_or_add(lamp["instance"], [])
		of_instance.append(lamp)
	_drop_departed()
	for handle in playbacks:
		playbacks[handle].show_lamps(lamps.get(handle, []))


## A world and its playbacks refer to each other until this is called.
func close() -> void:
	for playback: Playback in playbacks.values():
		playback.interrupt()


static func _is_present(playback: Playback) -> bool:
	return is_instance_valid(playback.node) and playback.node.is_inside_tree()


func _drop_departed() -> void:
	for playback: Playback in playbacks.values():
		if not _is_present(playback):
			playback.interrupt()


func _watch(bundle: MoteBundle) -> void:
	bundle.changed.connect(_reload.bind(bundle.get_instance_id()), CONNECT_ONE_SHOT)


## Instances play on: after an error, with the last good version.
func _reload(id: int) -> void:
	if _effects[id].is_empty():
		_unload(id)
		return
	var bundle := instance_from_id(id) as MoteBundle
	var loaded: Dictionary = context.reload(_effects[id]["handle"], bundle.files)
	if "error" in loaded:
		push_error("%s cannot be reloaded: %s" % [bundle.resource_path, loaded["error"]])
	else:
		_effects[id].merge(loaded, true)
	_watch(bundle)


func _unload(id: int) -> void:
	if not _effects[id].is_empty():
		context.unload(_effects[id]["handle"])
	_effects.erase(id)
