@tool
extends RefCounted
## Gives the bundles that are in use their new files when Mote exports them again. It does not wait
## for Godot's importer, which runs only in the editor, and only when its window gains the focus.

const BundleFiles := preload("bundle_files.gd")
const EffectWorld := preload("effect_world.gd")
const POLL_MSEC := 200

## The manifest that each bundle's files were last read with, by the bundle's instance id.
var _manifests: Dictionary[int, String] = {}
var _next_poll := 0


## Returns whether a bundle has changed. An exported game has only the imported bundles.
func poll(worlds: Array) -> bool:
	if Time.get_ticks_msec() < _next_poll or not OS.has_feature("editor"):
		return false
	_next_poll = Time.get_ticks_msec() + POLL_MSEC
	var changed := false
	for world: EffectWorld in worlds:
		for bundle in world.loaded_bundles():
			changed = _refresh(bundle) or changed
	return changed


## The first call always reads the files, because the imported ones may be older.
func _refresh(bundle: MoteBundle) -> bool:
	var path := bundle.resource_path
	var manifest := BundleFiles.text_of(path) if path.get_extension() == MoteBundle.EXTENSION else ""
	if manifest.is_empty() or manifest == _manifests.get(bundle.get_instance_id(), ""):
		return false
	var read := BundleFiles.new(path)
	if read.is_being_exported:
		return false
	_manifests[bundle.get_instance_id()] = read.manifest
	if read.error != OK:
		push_error(read.message + " Export the bundle again.")
		return false
	var changed := bundle.files != read.files
	bundle.files = read.files
	return changed
