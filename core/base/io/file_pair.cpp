#include "core/base/io/file_pair.h"

#include "core/base/io/files.h"

#include <QFile>
#include <QFileInfo>

#include <libdeflate.h>

namespace daub {

namespace {

QString notePathOf(const FilePair& pair)
{
    return hiddenCompanionOf(pair.headerPath, "next");
}

/// A line with the checksums of the header on the disk and of `data`, which identifies that pair.
QByteArray signatureWith(const FilePair& pair, const QByteArray& data)
{
    const auto checksum = [](const QByteArray& bytes) {
        return QByteArray::number(libdeflate_crc32(0, bytes.constData(), bytes.size()));
    };
    const QByteArray header = QFileInfo(pair.headerPath).isFile() ? readFile(pair.headerPath) : QByteArray();
    return checksum(header) + ' ' + checksum(data) + '\n';
}

} // namespace

void FilePair::write(const QByteArray& header, const QByteArray& data) const
{
    finishInterruptedWrite();
    // The header, the data and the note are all on the disk before the first of them is renamed.
    const auto writeNote = [&] { writeFile(notePathOf(*this), {signatureWith(*this, data), header}); };
    writeFile(headerPath, {header}, [&] { writeFile(dataPath, {data}, writeNote); });
    QFile::remove(notePathOf(*this));
}

void FilePair::finishInterruptedWrite() const
{
    QFile noteFile(notePathOf(*this));
    if (!QFileInfo(noteFile).isFile() || !QFileInfo::exists(dataPath) || !noteFile.open(QIODevice::ReadOnly) ||
        noteFile.readLine() != signatureWith(*this, readFile(dataPath)))
        return;
    writeFile(headerPath, {noteFile.readAll()});
    noteFile.remove();
}

} // namespace daub
