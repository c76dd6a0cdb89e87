@tool
extends CompositorEffect
## Draws a world's effects for one camera, after Godot's transparent pass and before its glow.

const DepthResolve := preload("depth_resolve.gd")
const EffectWorld := preload("effect_world.gd")
const SceneIndex := preload("scene_index.gd")
const SceneLighting := preload("scene_lighting.gd")

## Whether scene colliders meet this view's depth, and distances are measured from its camera.
var is_main := false

var _camera: Camera3D
var _scene: SceneIndex
var _world: EffectWorld
var _compositor := Compositor.new()
var _lighting := SceneLighting.new()
var _depth_resolve: DepthResolve


func _init(camera: Camera3D = null, scene: SceneIndex = null) -> void:
	_camera = camera
	_scene = scene
	effect_callback_type = EFFECT_CALLBACK_TYPE_POST_TRANSPARENT
	access_resolved_color = true
	access_resolved_depth = RenderingServer.get_current_rendering_method() != "mobile"


## Puts this before the camera's own compositor effects for one frame. It does so in the
## RenderingServer, so that no node or resource of the user's changes.
func attach(world: EffectWorld) -> void:
	_world = world
	is_main = false
	_lighting.update(_camera, _scene)
	var effects: Array[RID] = [get_rid()]
	var own := _own_compositor()
	if own:
		for effect in own.compositor_effects:
			if effect:
				effects.append(effect.get_rid())
	RenderingServer.compositor_set_compositor_effects(_compositor.get_rid(), effects)
	RenderingServer.camera_set_compositor(_camera.get_camera_rid(), _compositor.get_rid())


func detach() -> void:
	if is_instance_valid(_camera):
		var own := _camera.compositor.get_rid() if _camera.compositor else RID()
		RenderingServer.camera_set_compositor(_camera.get_camera_rid(), own)


func area() -> float:
	return _camera.get_viewport().get_visible_rect().get_area()


func _own_compositor() -> Compositor:
	if _camera.compositor:
		return _camera.compositor
	for node in _scene.environments:
		if node.compositor and node.get_viewport().find_world_3d() == _camera.get_world_3d():
			return node.compositor
	return null


func _depth_of(buffers: RenderSceneBuffersRD, eye: int) -> RID:
	if access_resolved_depth or buffers.get_msaa_3d() == RenderingServer.VIEWPORT_MSAA_DISABLED:
		return buffers.get_depth_layer(eye)
	if _depth_resolve == null:
		_depth_resolve = DepthResolve.new()
	return _depth_resolve.resolve(buffers, eye)


func _render_callback(_type: int, data: RenderData) -> void:
	var instances: Array[int] = []
	for handle in _world.playbacks:
		if (_world.playbacks[handle].node as MoteEffect3D).layers & _camera.cull_mask:
			instances.append(handle)
	var buffers := data.get_render_scene_buffers() as RenderSceneBuffersRD
	var scene := data.get_render_scene_data()
	var format := buffers.get_texture_format(&"render_buffers", &"color").format
	for eye in buffers.get_view_count():
		var offset := Transform3D(Basis(), scene.get_view_eye_offset(eye))
		var view := {
			"target": buffers.get_color_layer(eye),
			"depth_texture": _depth_of(buffers, eye),
			"size": buffers.get_internal_size(),
			"world_to_camera": (scene.get_cam_transform() * offset).affine_inverse(),
			"projection": scene.get_view_projection(eye) * Projection(offset),
			"secondary": not is_main or eye > 0,
			# The Mobile renderer stores half of each value, in ten bits.
			"pre_exposure": 1.0 if format == RenderingDevice.DATA_FORMAT_R16G16B16A16_SFLOAT else 0.5,
			"sky": _lighting.sky,
			"fog": _lighting.fog,
			"lights": _lighting.lights,
		}
		_world.context.draw(view, instances)
