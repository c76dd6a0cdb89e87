@tool
extends RefCounted
## Copies the first sample of a multisampled depth buffer, which the Mobile renderer does not resolve.

const GROUP_SIDE := 8
const SOURCE := """
#version 450
layout(local_size_x = %d, local_size_y = %d) in;
layout(binding = 0) uniform sampler2DMS depth;
layout(binding = 1, r32f) uniform writeonly image2D resolved;

void main() {
	ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
	if (all(lessThan(pixel, imageSize(resolved)))) {
		imageStore(resolved, pixel, texelFetch(depth, pixel, 0));
	}
}
"""

var _device := RenderingServer.get_rendering_device()
var _sampler := _device.sampler_create(RDSamplerState.new())
var _shader: RID
var _pipeline: RID


func _init() -> void:
	var source := RDShaderSource.new()
	source.source_compute = SOURCE % [GROUP_SIDE, GROUP_SIDE]
	_shader = _device.shader_create_from_spirv(_device.shader_compile_spirv_from_source(source))
	_pipeline = _device.compute_pipeline_create(_shader)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_device.free_rid(_shader)
		_device.free_rid(_sampler)


## Returns a texture that the buffers own.
func resolve(buffers: RenderSceneBuffersRD, eye: int) -> RID:
	var size := buffers.get_internal_size()
	var usage := RenderingDevice.TEXTURE_USAGE_SAMPLING_BIT | RenderingDevice.TEXTURE_USAGE_STORAGE_BIT
	var resolved := buffers.create_texture(
		&"mote", &"depth", RenderingDevice.DATA_FORMAT_R32_SFLOAT, usage, RenderingDevice.TEXTURE_SAMPLES_1,
		size, 1, 1, true, false
	)
	var uniforms: Array[RDUniform] = [RDUniform.new(), RDUniform.new()]
	uniforms[0].uniform_type = RenderingDevice.UNIFORM_TYPE_SAMPLER_WITH_TEXTURE
	uniforms[0].add_id(_sampler)
	uniforms[0].add_id(buffers.get_depth_layer(eye, true))
	uniforms[1].uniform_type = RenderingDevice.UNIFORM_TYPE_IMAGE
	uniforms[1].binding = 1
	uniforms[1].add_id(resolved)
	var groups := (Vector2(size) / GROUP_SIDE).ceil()
	var list := _device.compute_list_begin()
	_device.compute_list_bind_compute_pipeline(list, _pipeline)
	_device.compute_list_bind_uniform_set(list, UniformSetCacheRD.get_cache(_shader, 0, uniforms), 0)
	_device.compute_list_dispatch(list, int(groups.x), int(groups.y), 1)
	_device.compute_list_end()
	return resolved
