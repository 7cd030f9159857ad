#pragma once

#include "core/image/bitmap.h"

#include <QByteArray>
#include <QImage>
#include <QString>

#include <memory>

namespace daub {

/// The longest side of an image that is read.
inline constexpr int maxImageSide = 16384;

/// An image as its file holds it, and decoded. Saving and exporting pass the original bytes on.
struct Texture {
    QString name;
    QByteArray bytes;
    ColorBitmap pixels;
    QString path; ///< Absolute, of the file that it was loaded from, if any.
};
using TexturePtr = std::shared_ptr<const Texture>;

/// Decodes PNG, JPEG, WebP, TGA, BMP, TIFF and whatever else Qt reads. Throws an Error with the cause.
TexturePtr decodeTexture(const QString& name, const QByteArray& bytes, const QString& path = {});
TexturePtr loadTexture(const QString& path);
/// A texture whose bytes are `pixels` as a PNG.
TexturePtr makeTexture(const QString& name, ColorBitmap pixels);

/// Without alpha, at a quality that keeps colour at full resolution.
QByteArray encodeJpeg(const ColorBitmap& bitmap);

/// The media type of an image file, such as "image/png", for the formats that glTF allows; otherwise empty.
QString gltfMediaType(const QByteArray& bytes);

/// A view of `bitmap`, which must outlive it.
QImage asQImage(const ColorBitmap& bitmap);
ColorBitmap toBitmap(const QImage& image);

} // namespace daub
