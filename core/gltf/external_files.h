#pragma once

#include "core/gltf/asset.h"

namespace daub {

class FileFinder;

// Reads the external files that a glTF refers to. Where `files` is null, only data URIs are allowed.

/// Reads a buffer from a data URI, or from a file in the level's folder or below.
QByteArray readBuffer(const QString& uri, FileFinder* files);

/// Some exporters name an image or a buffer after the whole path of its file. This cuts such names to the file name.
void dropPrivateFolders(GltfAsset& asset);

/// Moves every image into the asset's buffer, in a format that glTF allows. An image that is missing, truncated or
/// unreadable gives a warning, and the maps that use it are removed from their materials.
void embedImages(GltfAsset& asset, FileFinder* files, Warnings& warnings);

} // namespace daub
