@tool
extends RefCounted
## A camera's sun, ambient light, fog and lights, in the terms of mote_view.

const SceneIndex := preload("scene_index.gd")
const MAX_LIGHTS := 256

## Null in a scene with neither a sun nor an environment, where each effect keeps its own sky.
var sky: Variant
var fog: Variant
var lights: Array[Dictionary] = []

## Measuring a sky waits for the GPU, so each is measured once.
static var _sky_colors: Dictionary[RID, Vector3] = {}


func update(camera: Camera3D, scene: SceneIndex) -> void:
	var world := camera.get_world_3d()
	var environment := camera.environment if camera.environment else world.environment
	if environment == null:
		environment = world.fallback_environment
	var sun: DirectionalLight3D
	lights.clear()
	for light in scene.lights:
		if not light.is_visible_in_tree() or light.get_world_3d() != world or light.light_negative:
			continue
		if light is not DirectionalLight3D:
			lights.append(_describe(light))
		elif sun == null or light.light_energy > sun.light_energy:
			sun = light
	if lights.size() > MAX_LIGHTS:
		var eye := camera.global_position
		lights.sort_custom(
			func(a: Dictionary, b: Dictionary) -> bool:
				return eye.distance_to(a["position"]) < eye.distance_to(b["position"])
		)
		lights.resize(MAX_LIGHTS)
	sky = null
	if sun or environment:
		sky = {
			"toward_sun": sun.global_basis.z if sun else Vector3.UP,
			"sunlight": _linear(sun.light_color, sun.light_energy) if sun else Vector3.ZERO,
			"ambient": _ambient_of(environment) if environment else Vector3.ZERO,
		}
	fog = _fog_of(environment) if environment and environment.fog_enabled else null


static func _linear(color: Color, energy: float) -> Vector3:
	var linear := color.srgb_to_linear()
	return (Vector3(linear.r, linear.g, linear.b) * energy).maxf(0)


## Mote's lights fall off with the square of the distance, so they match Godot's at a third of the range.
static func _describe(light: Light3D) -> Dictionary:
	var reach := light.get_param(Light3D.PARAM_RANGE)
	var falloff := light.get_param(Light3D.PARAM_ATTENUATION)
	var angle := deg_to_rad(light.get_param(Light3D.PARAM_SPOT_ANGLE)) if light is SpotLight3D else 0.0
	return {
		"position": light.global_position,
		"radius": 0.1 * reach,
		"intensity": _linear(light.light_color, light.light_energy * PI * pow(reach / 3, 2 - falloff)),
		"range": reach,
		"direction": -light.global_basis.z,
		"inner_angle": 0.5 * angle,
		"outer_angle": angle,
	}


static func _ambient_of(environment: Environment) -> Vector3:
	var color := _linear(environment.ambient_light_color, environment.ambient_light_energy)
	var source := environment.ambient_light_source
	var background := environment.background_mode
	if source == Environment.AMBIENT_SOURCE_DISABLED:
		return Vector3.ZERO
	if source == Environment.AMBIENT_SOURCE_BG and background == Environment.BG_COLOR:
		return _linear(environment.background_color, environment.background_energy_multiplier)
	if source == Environment.AMBIENT_SOURCE_BG and background == Environment.BG_CLEAR_COLOR:
		return _linear(RenderingServer.get_default_clear_color(), environment.background_energy_multiplier)
	if source == Environment.AMBIENT_SOURCE_COLOR or environment.sky == null:
		return color
	var from_sky := _mean_color_of(environment.sky) * environment.background_energy_multiplier
	return color.lerp(from_sky, environment.ambient_light_sky_contribution)


static func _mean_color_of(of_sky: Sky) -> Vector3:
	if of_sky.get_rid() not in _sky_colors:
		# There is no image until the sky has been drawn once.
		var image := RenderingServer.sky_bake_panorama(of_sky.get_rid(), 1, true, Vector2i(8, 4))
		if image == null:
			return Vector3.ZERO
		var sum := Color(0, 0, 0)
		for index in 32:
			sum += image.get_pixel(index % 8, index >> 3)
		_sky_colors[of_sky.get_rid()] = Vector3(sum.r, sum.g, sum.b) / 32
	return _sky_colors[of_sky.get_rid()]


static func _fog_of(environment: Environment) -> Dictionary:
	var color := _linear(environment.fog_light_color, environment.fog_light_energy)
	if environment.fog_mode == Environment.FOG_MODE_EXPONENTIAL:
		return {"color": color, "density": maxf(environment.fog_density, 0)}
	var start := environment.fog_depth_begin
	var depth := maxf(environment.fog_depth_end - start, 0.01) / maxf(environment.fog_density, 1e-4)
	return {"color": color, "start": start, "end": start + depth}
