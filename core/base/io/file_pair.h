#pragma once

#include <QByteArray>
#include <QString>

namespace daub {

/// A small file that describes a large one, such as a .voxel.json and its .voxel.bin.
///
/// No system can rename two files in one step. So the new header is first noted in a hidden file, then the data is
/// replaced, and then the header. Neither is ever missing, and a write that is killed between the two can be finished.
struct FilePair {
    QString headerPath;
    QString dataPath;

    /// A failure leaves both files as they were.
    void write(const QByteArray& header, const QByteArray& data) const;
    /// Completes a write that was killed between its two renames, and otherwise does nothing. Call it before reading.
    void finishInterruptedWrite() const;
};

} // namespace daub
