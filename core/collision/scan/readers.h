#pragma once

#include "core/base/progress.h"
#include "core/collision/scan/scan.h"

#include <QByteArrayView>
#include <QString>

class QIODevice;

namespace daub {

// A reader for each scan format. A file may be larger than the memory, since most of it is view-dependent colour, so
// the readers work in pieces or read only the parts that they need.

std::vector<Gaussian> readPly(QIODevice& file, const Progress& progress);
std::vector<Gaussian> readDotSplat(QIODevice& file, const Progress& progress);
std::vector<Gaussian> readSpz(QByteArrayView file, const Progress& progress);
std::vector<Gaussian> readSplatGlb(const QByteArray& file, const Progress& progress);
/// `path` is a zip, a meta.json or a lod-meta.json.
std::vector<Gaussian> readSog(const QString& path, const Progress& progress);

} // namespace daub
