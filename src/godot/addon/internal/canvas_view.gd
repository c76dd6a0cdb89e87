@tool
extends RefCounted
## Draws one effect into a texture at the screen's resolution, and shows that in a 2D node's place.

const Playback := preload("playback.gd")
## Textures grow and shrink by this many pixels, so that they are seldom replaced.
const SIZE_STEP := 256
## The camera stands this many metres in front of the canvas, and sees as far behind it.
const CAMERA_DISTANCE := 200.0

var _item := RenderingServer.canvas_item_create()
var _material := ShaderMaterial.new()
var _light := Texture2DRD.new()
var _picture := Texture2DRD.new()


func _init(node: CanvasItem) -> void:
	_material.shader = preload("canvas_view.gdshader")
	_material.set_shader_parameter(&"light", _light)
	RenderingServer.canvas_item_set_parent(_item, node.get_canvas_item())
	RenderingServer.canvas_item_set_material(_item, _material.get_rid())


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_item)
		for texture: Texture2DRD in [_light, _picture]:
			var rid := texture.texture_rd_rid
			if rid.is_valid():
				texture.texture_rd_rid = RID()
				RenderingServer.get_rendering_device().free_rid(rid)


## `area` is the part of the canvas that the effect may cover.
func draw(playback: Playback, area: Rect2, pixels_per_meter: float, post_processes: bool) -> void:
	RenderingServer.canvas_item_clear(_item)
	var node := playback.node as CanvasItem
	var viewport := node.get_viewport()
	var to_pixels := viewport.get_stretch_transform() * viewport.global_canvas_transform * node.get_canvas_transform()
	var screen := viewport.get_stretch_transform() * viewport.get_visible_rect()
	var pixels := Rect2i((to_pixels * area).intersection(Rect2(Vector2.ZERO, screen.size)))
	if not pixels.has_area() or not node.is_visible_in_tree():
		return

	var light := _reserve(_light, pixels.size)
	RenderingServer.get_rendering_device().texture_clear(light, Color(0, 0, 0, 0), 0, 1, 0, 1)
	var view := _camera_for(to_pixels.scaled_local(Vector2(1, -1) * pixels_per_meter), pixels)
	view.merge({"target": light, "size": pixels.size, "secondary": true})
	playback.world.context.draw(view, [playback.handle])
	if post_processes:
		var picture := _reserve(_picture, pixels.size)
		playback.world.context.post_process(playback.effect["handle"], light, picture, pixels.size)

	_material.set_shader_parameter(&"is_post_processed", post_processes)
	_material.set_shader_parameter(&"is_linear_canvas", viewport.use_hdr_2d)
	RenderingServer.canvas_item_set_self_modulate(_item, node.self_modulate)
	RenderingServer.canvas_item_set_transform(_item, (to_pixels * node.get_global_transform()).affine_inverse())
	RenderingServer.canvas_item_add_texture_rect_region(
		_item, pixels, (_picture if post_processes else _light).get_rid(), Rect2(Vector2.ZERO, pixels.size)
	)


## Returns an orthographic camera that sees a rectangle of the screen. `to_pixels` starts from metres.
static func _camera_for(to_pixels: Transform2D, pixels: Rect2) -> Dictionary:
	var zoom := sqrt(absf(to_pixels.determinant()))
	var flat := to_pixels.translated(-pixels.get_center()).scaled(Vector2(1, -1) / zoom)
	var half := pixels.size / (2 * zoom)
	return {
		"world_to_camera": Transform3D(
			Vector3(flat.x.x, flat.x.y, 0),
			Vector3(flat.y.x, flat.y.y, 0),
			Vector3.BACK,
			Vector3(flat.origin.x, flat.origin.y, -CAMERA_DISTANCE)
		),
		# It flips y, because a texture's first row is its top.
		"projection": Projection.create_orthogonal(-half.x, half.x, half.y, -half.y, 0.1, 2 * CAMERA_DISTANCE),
	}


static func _reserve(texture: Texture2DRD, size: Vector2i) -> RID:
	var old := texture.texture_rd_rid
	var room := Vector2i(texture.get_size()) - size
	if old.is_valid() and mini(room.x, room.y) >= 0 and maxi(room.x, room.y) < 3 * SIZE_STEP:
		return old
	var format := RDTextureFormat.new()
	format.format = RenderingDevice.DATA_FORMAT_R16G16B16A16_SFLOAT
	format.width = ceili(float(size.x) / SIZE_STEP) * SIZE_STEP
	format.height = ceili(float(size.y) / SIZE_STEP) * SIZE_STEP
	format.usage_bits = (
		RenderingDevice.TEXTURE_USAGE_SAMPLING_BIT
		| RenderingDevice.TEXTURE_USAGE_COLOR_ATTACHMENT_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_COPY_TO_BIT
	)
	var device := RenderingServer.get_rendering_device()
	texture.texture_rd_rid = device.texture_create(format, RDTextureView.new())
	if old.is_valid():
		device.free_rid(old)
	return texture.texture_rd_rid
