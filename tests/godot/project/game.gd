extends Node
## The exported game, which says what it has drawn.

const Stage := preload("stage.gd")


func _ready() -> void:
	var stage := Stage.new()
	add_child(stage)
	MoteEffect3D.spawn(load("res://square/square.motebundle"), stage, Vector3.ZERO)
	for frame in 10:
		await get_tree().process_frame
	var color := stage.color_at(0, 0)
	print("the game drew %.2f %.2f %.2f" % [color.r, color.g, color.b])
	get_tree().quit()
