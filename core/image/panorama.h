#pragma once

#include "core/image/bitmap.h"

namespace daub {

/// Linear light from all directions, by longitude and latitude. Its top is +Y, its middle +X, and +Z is right of that.
using Panorama = Bitmap<glm::vec3>;

/// The direction of a pixel's centre.
glm::dvec3 directionOf(const Panorama& panorama, int x, int y);
/// The solid angle of a pixel in row `y`.
double steradiansOf(const Panorama& panorama, int y);

/// Whether the file is an HDR or an EXR image that is twice as wide as it is high.
bool isPanoramaFile(const QString& path);
/// Reads an HDR or an EXR image, and shrinks it to at most `widest`. Throws an Error with the cause.
Panorama decodePanorama(const QByteArray& file, int widest);

/// Each pixel of the result is the mean of those that it covers.
Panorama resized(const Panorama& panorama, int width);

} // namespace daub
