@tool
extends RefCounted
## Keeps lists of the tree's cameras, lights and environments, which a render callback is not given.

## The lights that effects make have this metadata, so that they do not light their particles twice.
const LAMP_META := &"_mote_lamp"

var cameras: Array[Camera3D] = []
var lights: Array[Light3D] = []
var environments: Array[WorldEnvironment] = []


func watch(tree: SceneTree) -> void:
	tree.node_added.connect(_add)
	_add_with_descendants(tree.root)


func _add_with_descendants(node: Node) -> void:
	_add(node)
	for child in node.get_children(true):
		_add_with_descendants(child)


func _add(node: Node) -> void:
	if node is Camera3D:
		_list(node, cameras)
	elif node is Light3D and not node.has_meta(LAMP_META):
		_list(node, lights)
	elif node is WorldEnvironment:
		_list(node, environments)


func _list(node: Node, list: Array) -> void:
	list.append(node)
	node.tree_exiting.connect(func() -> void: list.erase(node), CONNECT_ONE_SHOT)
