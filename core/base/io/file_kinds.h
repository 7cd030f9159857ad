#pragma once

#include <QStringList>

namespace daub {

/// What a file holds. A scan is a cloud of Gaussian splats.
enum class FileKind { Unknown, Project, Level, Voxels, Scan, Image, ImageArchive, Layer, LayerStack, Sky };

/// Identifies a file by its suffix, and by its first bytes where two kinds share a suffix.
FileKind kindOf(const QString& path);

/// The lod-meta.json or the meta.json of a scan that is a folder. Empty for any other folder.
QString scanIndexIn(const QString& folder);

/// The lower-case suffixes that are offered for a kind, without their first dot.
QStringList suffixesOf(FileKind kind);
/// A kind's name filter for a file dialog or a folder listing, such as "*.a *.b".
QString wildcardsOf(FileKind kind);

} // namespace daub
