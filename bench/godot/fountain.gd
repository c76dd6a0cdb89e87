# bench/scenes/fountain_1m.json as Godot 3 GPU particles. Prints the median frame time at steady state.
# Godot's cone is squarish and its damping constant, so the spray is alike, not identical.
extends SceneTree

const WARM_FRAMES := 3
const TIMED_FRAMES := 7

var frame := 0
var last_usec := 0
var times := []


func _initialize() -> void:
	var camera := Camera.new()
	camera.fov = 45
	camera.translation = Vector3(0, 2.5, 10)
	root.add_child(camera)

	var motion := ParticlesMaterial.new()
	motion.direction = Vector3(0, 0, 1)
	motion.spread = 22
	motion.initial_velocity = 10
	motion.initial_velocity_random = 0.2
	motion.gravity = Vector3(0, -9.8, 0)
	motion.damping = 0.05
	motion.color = Color(0.05, 0.02, 0.01)

	var look := SpatialMaterial.new()
	look.flags_unshaded = true
	look.vertex_color_use_as_albedo = true
	look.params_blend_mode = SpatialMaterial.BLEND_MODE_ADD
	look.params_billboard_mode = SpatialMaterial.BILLBOARD_PARTICLES
	var quad := QuadMesh.new()
	quad.size = Vector2(0.015, 0.015)
	quad.material = look

	var spray := Particles.new()
	spray.amount = int(OS.get_environment("COUNT"))
	spray.lifetime = 2
	spray.preprocess = 2
	spray.local_coords = false
	spray.rotation_degrees = Vector3(-90, 0, 0)
	spray.process_material = motion
	spray.draw_pass_1 = quad
	spray.visibility_aabb = AABB(Vector3(-50, -50, -50), Vector3(100, 100, 100))
	root.add_child(spray)


func _idle(_delta: float) -> bool:
	var now := OS.get_ticks_usec()
	frame += 1
	if frame > WARM_FRAMES:
		times.append(now - last_usec)
	last_usec = now
	if times.size() == TIMED_FRAMES:
		times.sort()
		print("frame_ms ", times[TIMED_FRAMES / 2] / 1000.0)
		if OS.has_environment("PICTURE"):
			var image := root.get_texture().get_data()
			image.flip_y()
			image.save_png(OS.get_environment("PICTURE"))
		# Godot 3.2.3 did not exit when asked to from this script under Xvfb.
		OS.kill(OS.get_process_id())
	return false
