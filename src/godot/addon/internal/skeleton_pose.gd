@tool
extends RefCounted
## Reads the pose of an effect's character from a Skeleton3D, whose bones it matches by name.

var skeleton: Skeleton3D

## The skeleton's index for each of the effect's bones that it has.
var _indices: Dictionary[int, int] = {}
var _poses: Dictionary[int, Transform3D] = {}
var _morph_targets: Array


func _init(source: Skeleton3D, effect: Dictionary) -> void:
	skeleton = source
	_morph_targets = effect["morph_targets"]
	var bones: Array = effect["bones"]
	for index in bones.size():
		var name: String = bones[index]
		# Godot's importers replace the characters that a node path reserves.
		var found := skeleton.find_bone(name.replace(":", "_").replace("/", "_"))
		if found >= 0:
			_indices[index] = found
	if _indices.is_empty() and not bones.is_empty():
		push_warning("%s has none of the effect's bones, such as %s." % [skeleton.get_path(), bones[-1]])
	# Modifiers, such as inverse kinematics, are in the pose only during this signal.
	skeleton.skeleton_updated.connect(_read)
	_read()


func bones_relative_to(origin: Transform3D) -> Dictionary[int, Transform3D]:
	var to_effect := origin.affine_inverse() * skeleton.get_global_transform_interpolated()
	var bones: Dictionary[int, Transform3D] = {}
	for index in _poses:
		bones[index] = to_effect * _poses[index]
	return bones


## They come from the blend shapes of the meshes under the skeleton.
func morph_weights() -> Array[float]:
	var weights: Array[float] = []
	for target: String in _morph_targets:
		weights.append(0)
		for child in skeleton.get_children():
			var mesh := child as MeshInstance3D
			var shape := mesh.find_blend_shape_by_name(target) if mesh else -1
			if shape >= 0:
				weights[-1] = mesh.get_blend_shape_value(shape)
	return weights


func _read() -> void:
	for index in _indices:
		_poses[index] = skeleton.get_bone_global_pose(_indices[index])
