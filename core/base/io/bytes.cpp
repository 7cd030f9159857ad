#include "core/base/io/bytes.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <libdeflate.h>

#include <memory>

namespace daub {

QByteArray digestOf(std::initializer_list<QByteArrayView> parts)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const QByteArrayView part : parts) {
        hash.addData(littleEndianWords({part.size()}));
        hash.addData(part);
    }
    return hash.result().first(8).toHex();
}

QByteArray zlibCompressed(QByteArrayView bytes)
{
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    QByteArray packed(qsizetype(libdeflate_zlib_compress_bound(compressor.get(), bytes.size())), Qt::Uninitialized);
    packed.truncate(qsizetype(
        libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size())));
    return packed;
}

QByteArray littleEndianWords(std::initializer_list<qint64> values)
{
    QByteArray bytes(std::ssize(values) * 4, '\0');
    for (char* out = bytes.data(); const qint64 value : values)
        qToLittleEndian(quint32(value), std::exchange(out, out + 4));
    return bytes;
}

} // namespace daub
