## Turns the images beside a map into textures, each only once. What Godot has imported is used as it is.
class SplatFiles:
	## The paths that could not be read.
	var missing := []
	var _folder: String
	var _textures := {}

	func _init(folder: String) -> void:
		_folder = folder

	## Null for an empty path.
	func texture(path: String) -> Texture2D:
		if path != "" and not _textures.has(path):
			if _is_imported(path):
				_textures[path] = load(_path_of(path)) as Texture2D
			elif _can_read([path]):
				var image := _image(path)
				image.generate_mipmaps()
				_textures[path] = ImageTexture.create_from_image(image)
		return _textures.get(path)

			## One of a record's arrays. In a map for Godot, its list has one image. Null for an empty list.
	func array(images: Array) -> TextureLayered:
		var path: String = "" if images.is_empty() else images[0].image
		if path != "" and not _textures.has(path):
			var imported := load(_path_of(path)) as TextureLayered if _is_imported(path) else null
			if imported != null:
				_textures[path] = imported
			elif _can_read([path]):
				var whole := _image(path)
				var size := whole.get_size() / Vector2i(images[0].columns, images[0].rows)
				var slices: Array[Image] = []
				for row in int(images[0].rows):
					for column in int(images[0].columns):
						slices.append(whole.get_region(Rect2i(Vector2i(column, row) * size, size)))
				_textures[path] = _array_of(slices)
		return _textures.get(path)

## The contents of a zlib file. Empty if it cannot be read.
	func unpacked(path: String) -> PackedByteArray:
		var bytes := FileAccess.get_file_as_bytes(_path_of(path))
		return bytes if bytes.is_empty() else bytes.decompress_dynamic(-1, FileAccess.COMPRESSION_DEFLATE)

## An array of separate files, at the size of the largest. Null for no files.
	func stack(paths: Array, format: Image.Format) -> TextureLayered:
		var key := "\n".join(paths) + "\n"
		if not paths.is_empty() and not _textures.has(key) and _can_read(paths):
			var slices: Array[Image] = []
			slices.assign(paths.map(_image))
			var size := Vector2i.ONE
			for slice in slices:
				size = size.max(slice.get_size())
			for slice in slices:
				slice.convert(format)
				slice.resize(size.x, size.y)
			_textures[key] = _array_of(slices)
		return _textures.get(key)

	func _array_of(slices: Array[Image]) -> TextureLayered:
		for slice in slices:
			slice.generate_mipmaps()
		var result := Texture2DArray.new()
		result.create_from_images(slices)
		return result

	func _path_of(path: String) -> String:
		return _folder.path_join(path).simplify_path()

	## Outside a project, an .import file only says how a file would be imported.
	func _is_imported(path: String) -> bool:
		return _folder.begins_with("res://") and ResourceLoader.exists(_path_of(path))

	func _can_read(paths: Array) -> bool:
		var absent := paths.filter(func(path: String) -> bool:
			return not _is_imported(path) and not FileAccess.file_exists(_path_of(path)))
		missing.append_array(absent)
		return absent.is_empty()

	## A damaged file counts as missing, and gives one blank pixel.
	func _image(path: String) -> Image:
		var file := _path_of(path)
		var image: Image = load(file).get_image() if _is_imported(path) else Image.load_from_file(file)
		if image == null or (image.is_compressed() and image.decompress() != OK):
			missing.append(path)
			return Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
		image = image.duplicate()
		image.clear_mipmaps()
		return image
