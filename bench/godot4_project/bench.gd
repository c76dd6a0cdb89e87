extends SceneTree
## Times each scene through the add-on and with Godot's own particles. bench/godot4 runs this.

const Battle := preload("battle.gd")


func _initialize() -> void:
	await process_frame
	var fountains := [[], []]
	var battles := [[], []]
	for turn in int(OS.get_cmdline_user_args()[0]):
		fountains[0].append(await _time("fountain_godot", _native_fountain(), 5, 7))
		fountains[1].append(await _time("fountain_addon", _addon_fountain(), 5, 21))
		battles[0].append(await _time("battle_godot", Battle.new("tscn"), 150, 60))
		battles[1].append(await _time("battle_addon", Battle.new("motebundle"), 150, 60))
	print("| scene | GPUParticles3D, ms | add-on, ms | times as fast |\n| --- | --- | --- | --- |")
	_print_row("a million particles", fountains)
	_print_row("200 instances of 30 effects", battles)
	quit()


## Returns the mean milliseconds of a frame. Godot queues frames, so a single one says little.
func _time(name: String, scene: Node, warm_up_frames: int, frames: int) -> float:
	root.add_child(scene)
	var start := 0
	for frame in warm_up_frames + frames:
		if frame == warm_up_frames:
			start = Time.get_ticks_usec()
		await process_frame
	var milliseconds := (Time.get_ticks_usec() - start) / (1000.0 * frames)
	if OS.has_environment("PICTURES"):
		root.get_texture().get_image().save_png(OS.get_environment("PICTURES").path_join(name + ".png"))
	scene.free()
	return milliseconds


func _print_row(label: String, times: Array) -> void:
	var medians: Array[float] = []
	for rounds: Array in times:
		rounds.sort()
		medians.append(rounds[rounds.size() >> 1])
	print("| %s | %.1f | %.1f | %.1f |" % [label, medians[0], medians[1], medians[0] / medians[1]])


func _with_camera(fountain: Node3D) -> Node3D:
	var camera := Camera3D.new()
	camera.fov = 45
	camera.position = Vector3(0, 2.5, 10)
	fountain.add_child(camera)
	return fountain


func _addon_fountain() -> Node3D:
	var bundle: MoteBundle = load("res://fountain/fountain_one_million.motebundle")
	var fountain: MoteEffect3D = bundle.instantiate()
	fountain.ready.connect(fountain.seek.bind(2.5))
	return _with_camera(fountain)


## This is bench/scenes/fountain_1m.json in the standard materials, whose damping is a constant.
func _native_fountain() -> Node3D:
	var process := ParticleProcessMaterial.new()
	process.direction = Vector3.UP
	process.spread = 22
	process.initial_velocity = Vector2(8, 10)
	process.damping = Vector2(0.05, 0.05)
	process.color = Color(0.25, 0.15, 0.1)
	var surface := StandardMaterial3D.new()
	surface.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	surface.blend_mode = BaseMaterial3D.BLEND_MODE_ADD
	surface.billboard_mode = BaseMaterial3D.BILLBOARD_PARTICLES
	surface.vertex_color_use_as_albedo = true
	var quad := QuadMesh.new()
	quad.size = Vector2(0.015, 0.015)
	quad.material = surface
	var fountain := GPUParticles3D.new()
	fountain.amount = 1000000
	fountain.lifetime = 2
	fountain.preprocess = 2
	fountain.fixed_fps = 60
	fountain.interpolate = false
	fountain.process_material = process
	fountain.draw_pass_1 = quad
	fountain.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	fountain.visibility_aabb = AABB(Vector3.ONE * -50, Vector3.ONE * 100)
	return _with_camera(fountain)
