#pragma once

#include "core/image/decoding.h"

#include <QByteArray>
#include <QImage>
#include <QString>

#include <memory>

namespace daub {

/// An image as its file holds it, and decoded. Saving and exporting pass the original bytes on.
struct Texture {
    QString name;
    QByteArray bytes;
    ColorBitmap pixels;
    QString path;                                    ///< Absolute, of the file that it was loaded from, if any.
    Orientation orientation = Orientation::AsStored; ///< Upright only if that differs from what is stored.
};
using TexturePtr = std::shared_ptr<const Texture>;

/// For bytes that a project or a level already holds. Throws an Error with the cause.
TexturePtr decodeTexture(const QString& name, const QByteArray& bytes, const QString& path = {},
                         Orientation orientation = Orientation::AsStored);
/// Also refuses a file that is cut short. Errors name the file.
TexturePtr loadTexture(const QString& path, Orientation orientation = Orientation::Upright);
/// A texture whose bytes are `pixels` as a PNG.
TexturePtr makeTexture(const QString& name, ColorBitmap pixels);
/// One that has no file, and no bytes.
TexturePtr pixelsOnly(ColorBitmap pixels);
/// The values of an image that is no picture, which differ from its pixels if it is an EXR. Null gives null.
TexturePtr asData(const TexturePtr& image);

/// Whether its bytes are a JPEG that any reader shows as Daub does.
bool isPlainJpeg(const Texture& texture);

/// Without alpha, at a quality that keeps colour at full resolution.
QByteArray encodeJpeg(const ColorBitmap& bitmap);

/// A view of `bitmap`, which must outlive it.
QImage asQImage(const ColorBitmap& bitmap);
ColorBitmap toBitmap(QImage image);

} // namespace daub
