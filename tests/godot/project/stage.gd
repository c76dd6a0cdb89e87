extends SubViewport
## A world of its own with a camera, whose picture is linear light that nothing has tone-mapped.

var camera := Camera3D.new()
var environment := Environment.new()


## It starts with an orthographic view along -Z in which a metre is eight pixels.
func _init(pixels := Vector2i(64, 64)) -> void:
	size = pixels
	own_world_3d = true
	use_hdr_2d = true
	render_target_update_mode = UPDATE_ALWAYS
	environment.background_mode = Environment.BG_COLOR
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_DISABLED
	environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	camera.environment = environment
	camera.set_orthogonal(8, 0.1, 1000)
	camera.position.z = 10
	add_child(camera)


## Sets the camera and the lighting from the JSON that godot_project.cpp writes.
func show_shot(shot: Dictionary) -> void:
	var from := _vector(shot["position"])
	camera.transform = Transform3D(Basis.looking_at(_vector(shot["target"]) - from), from)
	camera.set_perspective(shot["fov"], 0.05, 4000)
	if shot["height"] > 0:
		camera.set_orthogonal(shot["height"], 0.05, 4000)
	environment.background_color = _color(shot["background"])
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.ambient_light_color = _color(shot["ambient"])
	var sun := DirectionalLight3D.new()
	sun.basis = Basis.looking_at(-_vector(shot["sun"]))
	sun.light_color = _color(shot["sunlight"])
	add_child(sun)


func save_pixels(path: String) -> void:
	var image := get_texture().get_image()
	image.convert(Image.FORMAT_RGBAF)
	FileAccess.open(path, FileAccess.WRITE).store_buffer(image.get_data())


## Returns the colour at a point of the first view, in metres.
func color_at(x: float, y: float) -> Color:
	return get_texture().get_image().get_pixel(floori(32 + 8 * x), floori(32 - 8 * y))


static func _vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


static func _color(numbers: Array) -> Color:
	return Color(numbers[0], numbers[1], numbers[2]).linear_to_srgb()
