extends SceneTree
## Runs the functions whose names start with the command line's last argument, each on a new stage.

const Stage := preload("stage.gd")
const PAINT := Color(0.5, 0.25, 0.1)

var stage: Stage
var _failed := false


class CountingEffect:
	extends CompositorEffect
	var calls := 0

	func _render_callback(_type: int, _data: RenderData) -> void:
		calls += 1


func _initialize() -> void:
	await process_frame
	var count := 0
	for method: Dictionary in get_script().get_script_method_list():
		if method["name"].begins_with(OS.get_cmdline_user_args()[0]):
			print(method["name"])
			stage = Stage.new()
			root.add_child(stage)
			await frames(1)
			await call(method["name"])
			await frames(1)
			stage.free()
			count += 1
	if count > 0 and not _failed:
		print("every test passed")
	quit()


func frames(count := 3) -> void:
	for frame in count:
		await process_frame


func expect(condition: bool, detail: Variant = "") -> void:
	if not condition:
		_failed = true
		push_error("expectation failed: ", detail)


func expect_color(x: float, y: float, wanted: Color, of: Stage = stage, margin := 0.02) -> void:
	var found := of.color_at(x, y)
	var error := Vector3(found.r - wanted.r, found.g - wanted.g, found.b - wanted.b)
	expect(error.length() < margin, "%s at %s, %s is not %s" % [found, x, y, wanted])


func bundle(name: String) -> MoteBundle:
	return load("res://%s/%s.motebundle" % [name, name])


func add(name: String) -> MoteEffect3D:
	var effect: MoteEffect3D = bundle(name).instantiate()
	stage.add_child(effect)
	return effect


func add_box(at: Vector3, size: Vector3, shaded := false) -> MeshInstance3D:
	var box := MeshInstance3D.new()
	var material := StandardMaterial3D.new()
	material.albedo_color = Color.WHITE if shaded else Color.BLUE
	material.shading_mode = BaseMaterial3D.SHADING_MODE_PER_PIXEL if shaded else BaseMaterial3D.SHADING_MODE_UNSHADED
	box.mesh = BoxMesh.new()
	box.material_override = material
	box.transform = Transform3D(Basis.from_scale(size), at)
	stage.add_child(box)
	return box


func test_drawing_follows_the_transform_tint_and_visibility() -> void:
	var effect := add("square")
	await frames()
	expect_color(0.5, 0.5, PAINT)
	effect.position = Vector3(2, 2, 0)
	effect.tint = Color(1, 0, 1)
	await frames()
	expect_color(0.5, 0.5, Color.BLACK)
	expect_color(2.5, 2.5, PAINT * effect.tint)
	effect.scale = Vector3.ONE * 1e-9
	await frames()
	expect_color(2, 2, Color.BLACK)
	effect.scale = Vector3.ONE
	effect.hide()
	await frames()
	expect_color(2, 2, Color.BLACK)


func test_drawing_is_hidden_by_depth_with_and_without_msaa() -> void:
	add("square")
	add_box(Vector3(-2, 0, 1), Vector3(4, 4, 0.1))
	add_box(Vector3(2, 0, -1), Vector3(4, 4, 0.1))
	for msaa: Viewport.MSAA in [Viewport.MSAA_DISABLED, Viewport.MSAA_4X]:
		stage.msaa_3d = msaa
		await frames()
		expect_color(-0.5, 0, Color.BLUE)
		expect_color(0.5, 0, Color.BLUE + PAINT)


func test_drawing_keeps_its_brightness_without_hdr_2d() -> void:
	stage.use_hdr_2d = false
	stage.environment.background_color = Color(0, 0, 0.2).linear_to_srgb()
	add("square")
	await frames()
	expect_color(0, 0, (PAINT + Color(0, 0, 0.2)).linear_to_srgb())


func test_drawing_glows_in_godots_bloom() -> void:
	add("square").tint = Color(6, 6, 6)
	await frames()
	expect_color(1.5, 0, Color.BLACK)
	stage.environment.glow_enabled = true
	await frames()
	expect(stage.color_at(1.5, 0).r > 0.03, stage.color_at(1.5, 0))


func test_drawing_is_lit_by_the_sun_the_ambient_light_and_lamps_and_is_fogged() -> void:
	add("lit")
	var sun := DirectionalLight3D.new()
	sun.light_color = Color.RED
	sun.light_energy = 0.5
	stage.add_child(sun)
	await frames()
	expect_color(0.05, 0.05, Color(0.5, 0, 0))
	sun.hide()
	stage.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	stage.environment.ambient_light_color = Color.GREEN
	var lamp := OmniLight3D.new()
	lamp.light_color = Color.BLUE
	lamp.omni_range = 6
	lamp.position.z = 2
	stage.add_child(lamp)
	await frames()
	expect_color(0.05, 0.05, Color(0, 0.75, 0.5), stage, 0.1)
	stage.environment.fog_enabled = true
	stage.environment.fog_density = 5
	stage.environment.fog_light_color = Color.RED
	await frames()
	expect_color(0, 0, Color.RED)


func test_each_camera_sees_its_own_world_and_layers() -> void:
	var effect := add("square")
	var views: Array[Stage] = []
	for index in 3:
		var view := Stage.new()
		view.own_world_3d = index == 2
		view.camera.position.x = 2
		stage.add_child(view)
		views.append(view)
	views[1].camera.cull_mask = 2
	await frames()
	expect_color(0, 0, PAINT)
	expect_color(-2, 0, PAINT, views[0])
	expect_color(-2, 0, Color.BLACK, views[1])
	expect_color(-2, 0, Color.BLACK, views[2])
	effect.reparent(views[2])
	await frames()
	expect_color(0, 0, Color.BLACK)
	expect_color(-2, 0, PAINT, views[2])


func test_an_effect_carries_on_when_it_is_reparented() -> void:
	var holder := Node3D.new()
	stage.add_child(holder)
	var effect := MoteEffect3D.spawn(bundle("square"), holder, Vector3.ZERO)
	await frames(6)
	effect.reparent(stage)
	holder.free()
	await frames(6)
	expect(is_equal_approx(effect.get_time(), 0.2), effect.get_time())
	stage.remove_child(effect)
	await frames()
	expect_color(0, 0, Color.BLACK)
	stage.add_child(effect)
	await frames()
	expect_color(0, 0, PAINT)


func test_the_games_own_compositor_still_runs() -> void:
	var counter := CountingEffect.new()
	var node := WorldEnvironment.new()
	node.compositor = Compositor.new()
	node.compositor.compositor_effects = [counter]
	stage.add_child(node)
	var effect := add("square")
	await frames(5)
	expect_color(0, 0, PAINT)
	effect.free()
	await frames(5)
	expect(counter.calls == 10 and node.compositor.compositor_effects.size() == 1, counter.calls)


func test_an_animation_keys_a_parameter() -> void:
	var effect := add("square")
	expect(effect.get("parameters/width") == 2.0)
	var animation := Animation.new()
	animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(0, "%s:parameters/width" % effect.name)
	animation.track_insert_key(0, 0, 2.0)
	animation.track_insert_key(0, 0.1, 6.0)
	var player := AnimationPlayer.new()
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("grow", animation)
	stage.add_child(player)
	player.play("grow")
	effect.set_parameter("paint", Color(0, 0.5, 0))
	await frames(10)
	expect_color(2.7, 0, Color(0, 0.5, 0).srgb_to_linear())
	effect.set_parameter("paint", null)
	await frames()
	expect_color(2.7, 0, PAINT)


func test_time_honours_pause_and_every_scale() -> void:
	var effect := add("square")
	await frames(6)
	expect(is_equal_approx(effect.get_time(), 0.1), effect.get_time())
	paused = true
	await frames(6)
	expect_color(0, 0, PAINT)
	paused = false
	effect.speed_scale = 4
	await frames(3)
	expect(is_equal_approx(effect.get_time(), 0.3), effect.get_time())
	effect.paused = true
	Engine.time_scale = 0.5
	await frames(2)
	effect.paused = false
	effect.seek(2)
	await frames(6)
	Engine.time_scale = 1
	expect(is_equal_approx(effect.get_time(), 2.2), effect.get_time())


func test_triggers_states_sounds_and_the_end_are_signalled() -> void:
	var effect := MoteEffect3D.spawn(bundle("spell"), stage, Vector3(1, 0, 0))
	var heard: Array[String] = []
	effect.fired.connect(func(name: String, at: Vector3, _normal: Vector3, _speed: float) -> void: heard.append(name + str(at)))
	effect.state_changed.connect(func(name: String) -> void: heard.append("state " + name))
	effect.sound_cued.connect(func(name: String, at: Vector3) -> void: heard.append(name + str(at)))
	effect.finished.connect(func() -> void: heard.append("finished"))
	effect.trigger_at("puff", Vector3(-2, 2, 0))
	await frames(8)
	expect_color(-2, 2, Color(3, 3, 3), stage, 0.05)
	expect(effect.get_state() == "hold" and effect.get_particle_count() == 3 and effect.is_playing())
	await frames(15)
	effect.set_state("release")
	await effect.sound_cued
	expect(stage.get_children(true).any(func(node: Node) -> bool: return node is AudioStreamPlayer3D and node.stream is AudioStreamWAV))
	await frames(20)
	var gone := "gone(-2.0, 2.0, 0.0)"
	expect(heard == ["state hold", gone, gone, gone, "state release", "bang(1.0, 0.0, 0.0)", "state ", "finished"], heard)
	expect(not is_instance_valid(effect))
	# A sound that is cut off as Godot quits is reported as a leak.
	for node in stage.get_children(true):
		if node is AudioStreamPlayer3D:
			await node.finished


func test_particles_hit_the_scene_and_light_it() -> void:
	stage.camera.look_at_from_position(Vector3(0, 6, 8), Vector3(0, 1, 0))
	add_box(Vector3(0, 0.5, 0), Vector3(6, 1, 6), true)
	var effect := add("faller")
	await frames(20)
	var lit := stage.color_at(0, 0)
	expect(lit.r > 0.05 and lit.r > 4 * lit.g, lit)
	var hit: Array = await effect.fired
	expect(hit[1].distance_to(Vector3(0, 1, 0)) < 0.1 and hit[2].y > 0.9, hit)
	await frames(6)
	expect_color(0, 0, Color.BLACK)


func test_drawing_projects_a_decal_onto_the_scene() -> void:
	add_box(Vector3(2, 0, 0), Vector3(4, 4, 0.1))
	add("decal").rotation.x = PI / 2
	await frames()
	expect_color(0.5, 0, Color.BLUE + PAINT)
	expect_color(-0.5, 0, Color.BLACK)
	expect_color(1.5, 0, Color.BLUE)


func test_an_emitter_follows_a_skeletons_bone() -> void:
	var skeleton := Skeleton3D.new()
	skeleton.add_bone("head")
	skeleton.position.x = -2
	stage.add_child(skeleton)
	var effect := add("hat")
	effect.skeleton = skeleton
	await frames()
	skeleton.set_bone_pose_position(0, Vector3(0, -3, 0))
	await frames()
	expect_color(-2, -3, Color.WHITE)
	effect.skeleton = null
	await frames()
	expect_color(0, 1.6, Color.WHITE)


func test_drawing_in_2d_follows_the_camera_and_the_order_of_sprites() -> void:
	var effect := MoteEffect2D.new()
	effect.bundle = bundle("square")
	effect.pixels_per_meter = 8
	effect.post_process = false
	effect.position = Vector2(48, 16)
	stage.add_child(effect)
	var cover := ColorRect.new()
	cover.color = Color.BLUE
	cover.size = Vector2(48, 64)
	stage.add_child(cover)
	await frames()
	expect_color(2.5, 2.8, PAINT)
	expect_color(2.5, 0.8, Color.BLACK)
	expect_color(1.5, 2, Color.BLUE)
	effect.z_index = 1
	await frames()
	expect_color(1.5, 2, Color.BLUE + PAINT)

	cover.hide()
	stage.use_hdr_2d = false
	stage.canvas_transform = Transform2D(PI / 2, Vector2(2, 2), 0, Vector2(48, -48))
	effect.post_process = true
	await frames()
	var film := Color(1 - exp(-PAINT.r), 1 - exp(-PAINT.g), 1 - exp(-PAINT.b))
	expect_color(-2, -2, film.linear_to_srgb(), stage, 0.05)
	expect_color(-0.4, -0.4, film.linear_to_srgb(), stage, 0.08)
	expect_color(2, 2, Color.BLACK, stage, 0.1)


func test_drawing_in_2d_fills_a_stretched_window() -> void:
	root.content_scale_size = Vector2i(32, 16)
	var effect := MoteEffect2D.spawn(bundle("square"), root, Vector2(16, 8))
	effect.post_process = false
	for mode: Window.ContentScaleMode in [Window.CONTENT_SCALE_MODE_VIEWPORT, Window.CONTENT_SCALE_MODE_CANVAS_ITEMS]:
		root.content_scale_mode = mode
		await frames()
		var image := root.get_texture().get_image()
		for corner: Vector2i in [Vector2i.ZERO, image.get_size() - Vector2i.ONE]:
			expect(image.get_pixelv(corner).r > 0.7, [mode, corner])
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	effect.free()


func mistakes() -> void:
	var effect := add("square")
	effect.set_parameter("width", 3)
	for wrong: Variant in ["big", Vector2.ONE, NAN, INF]:
		effect.set_parameter("width", wrong)
	effect.set_parameter("wdith", 1.0)
	expect(is_same(effect.get_parameter("width"), 3.0) and effect.get_parameter("wdith") == null)
	var empty := MoteEffect3D.new()
	empty.free_when_finished = true
	stage.add_child(empty)
	await frames()
	expect(not is_instance_valid(empty))


## The stream's particles and their children live for a tenth of a second and for ever.
func native_controls() -> void:
	var scene := (load("res://stream/stream.tscn") as PackedScene).instantiate()
	stage.add_child(scene)
	await frames(30)
	expect(stage.color_at(0, 0).r > 0.5 and stage.color_at(2, 0).g > 0.5)
	scene.propagate_call("set_amount_ratio", [0])
	await frames(12)
	expect(stage.color_at(0, 0).r == 0 and stage.color_at(2, 0).g > 0.5)
	scene.propagate_call("restart")
	await frames(4)
	expect_color(2, 0, Color.BLACK)
	scene.propagate_call("set_amount_ratio", [1])
	await frames(30)
	expect(stage.color_at(0, 0).r > 0.5 and stage.color_at(2, 0).g > 0.5)


func without_gpu() -> void:
	var effect := MoteEffect3D.spawn(bundle("square"), stage, Vector3.ZERO)
	effect.set_parameter("width", 3.0)
	effect.trigger("any")
	await frames()
	expect(not is_instance_valid(effect))


func export_square(paint: String) -> void:
	var arguments := ["export", "square.json", "--to", "bundle", "-o", "square", "--set", "paint=" + paint]
	expect(OS.execute("mote", arguments) == 0)


## The add-on polls by the wall clock, which --fixed-fps does not follow.
func frames_until(is_done: Callable, msec: int) -> void:
	var deadline := Time.get_ticks_msec() + msec
	while Time.get_ticks_msec() < deadline and not is_done.call():
		await frames(1)


func live_link() -> void:
	export_square("0,1,0,1")
	var effect := MoteEffect3D.spawn(bundle("square"), stage, Vector3.ZERO)
	effect.set_parameter("width", 6.0)
	await frames_until(func() -> bool: return stage.color_at(0, 0).g > 0.9, 60000)
	expect_color(0, 0, Color(0, 1, 0))

	await frames(60)
	var seconds := effect.get_time()
	export_square("0,0,1,1")
	# While a journal is there, an export is still replacing files.
	DirAccess.make_dir_absolute("square/.mote-00000000.staging")
	FileAccess.open("square/.mote-00000000.staging/journal", FileAccess.WRITE).close()
	DirAccess.rename_absolute("square/effect.json", "effect.json")
	await frames_until(func() -> bool: return false, 600)
	expect_color(0, 0, Color(0, 1, 0))
	DirAccess.rename_absolute("effect.json", "square/effect.json")
	DirAccess.remove_absolute("square/.mote-00000000.staging/journal")

	await frames_until(func() -> bool: return stage.color_at(0, 0).b > 0.9, 60000)
	expect_color(2.5, 0, Color(0, 0, 1))
	expect(effect.is_playing() and effect.get_time() > seconds, effect.get_time())


func damaged_bundles() -> void:
	var whole := bundle("square").files
	for name: String in whole:
		var bytes: PackedByteArray = whole[name]
		var flipped := bytes.duplicate()
		flipped[0 if name.ends_with("json") else bytes.size() >> 1] ^= 0x55
		for damaged: Variant in [null, PackedByteArray(), bytes.slice(0, bytes.size() >> 1), flipped, "text"]:
			var broken := MoteBundle.new()
			broken.files = whole.merged({name: damaged}, true)
			var effect := MoteEffect3D.spawn(broken, stage, Vector3.ZERO)
			await frames()
			expect(not is_instance_valid(effect), name)
	add("square")
	await frames()
	expect_color(0, 0, PAINT)
