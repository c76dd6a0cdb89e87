extends SceneTree
## Plays each scene or bundle of shots.json to its time, and saves its pixels beside it.

const Stage := preload("stage.gd")


func _initialize() -> void:
	await process_frame
	for shot: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://shots.json")):
		print("shot ", shot["scene"])
		var stage := Stage.new(Vector2i(shot["width"], shot["rows"]))
		stage.show_shot(shot)
		root.add_child(stage)
		var node := (load(shot["scene"]) as PackedScene).instantiate()
		stage.add_child(node)
		var steps: int = shot["steps"]
		if node is MoteEffect3D:
			await _play_bundle(node, steps)
		elif node.has_node("AnimationPlayer"):
			_play_animation(node.get_node("AnimationPlayer"), steps)
		else:
			await _play_particles(node, steps)
		await _frames(2)
		stage.save_pixels(shot["scene"] + ".pixels")
		for emitter: String in shot["emitters"]:
			for child: VisualInstance3D in node.get_children():
				child.layers = int(child.name == emitter or child.name.begins_with(emitter + "_"))
			await _frames(1)
			stage.save_pixels("%s.%s.pixels" % [shot["scene"], emitter])
		stage.free()
	quit()


func _frames(count: int) -> void:
	for frame in count:
		await process_frame


## The player must have started by itself.
func _play_animation(player: AnimationPlayer, steps: int) -> void:
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	player.advance(0)
	player.advance(steps / 60.0)


## Only the last few steps are frames of their own, because a software driver draws slowly.
func _play_bundle(effect: MoteEffect3D, steps: int) -> void:
	effect.paused = true
	await _frames(1)
	effect.seek(maxi(steps - 3, 0) / 60.0)
	effect.paused = false
	await _frames(mini(steps, 3))
	effect.paused = true


## For the same reason, the nodes have an empty mesh until the end.
func _play_particles(scene: Node, steps: int) -> void:
	var meshes := {}
	for node: GPUParticles3D in scene.get_children():
		if not node.trail_enabled:
			meshes[node] = [node.draw_pass_1, node.draw_order]
			node.draw_pass_1 = ArrayMesh.new()
			node.draw_order = GPUParticles3D.DRAW_ORDER_INDEX
	# Godot first steps a node in the frame after it has seen it.
	await _frames(steps + 1)
	for node: GPUParticles3D in scene.get_children():
		node.speed_scale = 0
		if node in meshes:
			node.draw_pass_1 = meshes[node][0]
			node.draw_order = meshes[node][1]
