@tool
extends RefCounted
## Shows the lamps of an effect's light renderers as Godot lights, which are internal children of its node.

const SceneIndex := preload("scene_index.gd")
## A light ends where white that faces it is this bright.
const FAINTEST := 0.004

static var _falloff_2d: GradientTexture2D

var _lights: Array[Node] = []


func show_3d(lamps: Array, parent: Node3D) -> void:
	_resize(lamps.size(), parent, &"OmniLight3D")
	for index in lamps.size():
		var lamp: Dictionary = lamps[index]
		var light := _lights[index] as OmniLight3D
		light.position = lamp["position"]
		light.light_color = _color_of(lamp)
		light.light_energy = _energy_of(lamp)
		light.omni_attenuation = 2
		light.omni_range = sqrt(light.light_energy / FAINTEST)


func show_2d(lamps: Array, parent: Node2D, pixels_per_meter: float) -> void:
	_resize(lamps.size(), parent, &"PointLight2D")
	for index in lamps.size():
		var lamp: Dictionary = lamps[index]
		var light := _lights[index] as PointLight2D
		var at: Vector3 = lamp["position"]
		light.position = Vector2(at.x, -at.y) * pixels_per_meter
		light.color = _color_of(lamp)
		# The canvas is lit as a wall a metre behind the effect would be.
		light.energy = minf(_energy_of(lamp), 2)
		light.texture = _falloff_texture()
		var reach := sqrt(_energy_of(lamp) / (10 * FAINTEST)) * pixels_per_meter
		light.texture_scale = maxf(2 * reach / light.texture.get_width(), 0.01)


## Hides the lights beyond `count`, and keeps them for later frames.
func _resize(count: int, parent: Node, type: StringName) -> void:
	while _lights.size() < count:
		var light: Node = ClassDB.instantiate(type)
		light.set_meta(SceneIndex.LAMP_META, true)
		light.set(&"top_level", true)
		light.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		parent.add_child(light, false, Node.INTERNAL_MODE_BACK)
		_lights.append(light)
	for index in _lights.size():
		_lights[index].set(&"visible", index < count)


static func _energy_of(lamp: Dictionary) -> float:
	var intensity: Vector3 = lamp["intensity"]
	return intensity[intensity.max_axis_index()] / PI


static func _color_of(lamp: Dictionary) -> Color:
	var hue: Vector3 = lamp["intensity"] / (PI * _energy_of(lamp))
	return Color(hue.x, hue.y, hue.z).linear_to_srgb()


static func _falloff_texture() -> GradientTexture2D:
	if _falloff_2d == null:
		_falloff_2d = GradientTexture2D.new()
		_falloff_2d.fill = GradientTexture2D.FILL_RADIAL
		_falloff_2d.fill_from = Vector2(0.5, 0.5)
		_falloff_2d.fill_to = Vector2(1, 0.5)
		_falloff_2d.gradient = Gradient.new()
		_falloff_2d.gradient.colors = [Color.WHITE, Color(1, 1, 1, 0)]
		_falloff_2d.gradient.add_point(0.35, Color(1, 1, 1, 0.25))
	return _falloff_2d
