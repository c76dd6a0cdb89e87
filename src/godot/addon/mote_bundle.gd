@tool
@icon("icons/mote_bundle.svg")
class_name MoteBundle
extends PackedScene
## An effect that Mote has exported as a bundle.
##
## Godot imports each [code].motebundle[/code] file as one of these. It is also a scene that holds a
## [MoteEffect3D], so you can drag it into a scene or call [method PackedScene.instantiate].

const EXTENSION := "motebundle"

## The contents of each file of the bundle, by its name.
@export_storage var files: Dictionary:
	set(value):
		if value != files:
			files = value
			_sounds.clear()
			emit_changed()

var _sounds: Dictionary[String, AudioStream] = {}


## Returns one of the bundle's sound files as a stream, or null if Godot cannot play its format.
func get_sound(file: String) -> AudioStream:
	if file not in _sounds:
		_sounds[file] = _decode_sound(file)
	return _sounds[file]


func _decode_sound(file: String) -> AudioStream:
	var bytes: PackedByteArray = files.get(file, PackedByteArray())
	match file.get_extension():
		"wav":
			return AudioStreamWAV.load_from_buffer(bytes)
		"ogg":
			return AudioStreamOggVorbis.load_from_buffer(bytes)
		"mp3":
			return AudioStreamMP3.load_from_buffer(bytes)
	push_error("%s: Godot cannot play %s. Use a WAV, Ogg Vorbis or MP3 file." % [resource_path, file])
	return null
