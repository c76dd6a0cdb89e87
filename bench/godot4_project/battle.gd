extends Node3D
## Keeps 200 instances of the effects of bench/battle_effects.hpp playing, as a game's pool of nodes would.

const EFFECTS := 30
const INSTANCES := 200
## How long each kind of effect lasts. Both ways of playing restart on these, and so draw the same.
const FRAMES_OF_KIND: Array[int] = [72, 120, 102, 72, 90]

var _instances: Array[Node3D] = []
var _random := RandomNumberGenerator.new()
var _frame := 0


## `extension` chooses between the bundles and the native exports.
func _init(extension: String) -> void:
	_random.seed = 1
	for index in INSTANCES:
		var scene: PackedScene = load("res://{0}/{1}/effect_{1}.{0}".format([extension, index % EFFECTS]))
		_instances.append(scene.instantiate())
		add_child(_instances[-1])
	var camera := Camera3D.new()
	camera.fov = 45
	camera.transform = Transform3D(Basis.looking_at(Vector3(0, -10, -18)), Vector3(0, 10, 18))
	add_child(camera)
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-50, 30, 0)
	add_child(sun)


func _process(_delta: float) -> void:
	for index in INSTANCES:
		if (_frame + 37 * index) % FRAMES_OF_KIND[index % FRAMES_OF_KIND.size()] == 0:
			_restart(_instances[index])
	_frame += 1


func _restart(instance: Node3D) -> void:
	instance.position = Vector3(_random.randf_range(-10, 10), 0, _random.randf_range(-7, 7))
	if instance is MoteEffect3D:
		(instance as MoteEffect3D).play()
		return
	for node: GPUParticles3D in instance.get_children():
		if node.one_shot:
			node.restart()
