#include "core/base/io/zip.h"
#include "tests/support/harness.h"

#include <QBuffer>

#include <cstring>

namespace daub {

namespace {

/// Leaves a hole wherever it is given a run of zeros, so that gigabytes of them take no room on the disk.
class SparseFile : public QFile {
public:
    using QFile::QFile;

    qint64 size() const override { return std::max(QFile::size(), m_endOfHole); }

protected:
    qint64 writeData(const char* data, qint64 length) override
    {
        const bool isZeros = length > 1000 && data[0] == 0 && std::memcmp(data, data + 1, length - 1) == 0;
        if (isZeros) {
            m_isBehind = true;
            m_endOfHole = pos() + length;
            return length;
        }
        if (std::exchange(m_isBehind, false) && !seek(pos()))
            return -1;
        return QFile::writeData(data, length);
    }

private:
    bool m_isBehind = false;
    qint64 m_endOfHole = 0;
};

class ZipTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anArchivePastFourGibibytesIsReadBack()
    {
        const Scratch scratch;
        SparseFile file(scratch.path("vast.zip"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        const QByteArray zeros(1 << 20, '\0');
        writeZip({ZipSource::of("first", {"near"}), ZipSource::of("vast", QByteArrayList(4100, zeros), false),
                  ZipSource::of("last", {"far"})},
                 file);
        file.close();
        QCOMPARE_GT(QFileInfo(file).size(), qint64(4100) << 20);
        ZipReader zip{QFileInfo(file)};
        QCOMPARE(zip.read("first") + zip.read("last"), "nearfar");
    }

    void moreEntriesThanAPlainZipListsAreReadBack()
    {
        std::vector<ZipSource> entries;
        entries.reserve(66'000);
        for (int index = 0; index < 66'000; ++index)
            entries.push_back(ZipSource::of(QString::number(index), {QByteArray::number(index)}, false));
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        writeZip(entries, file);
        ZipReader zip(file.data());
        QCOMPARE(zip.names().size(), 66'000);
        QCOMPARE(zip.read("65999"), "65999");
    }

    void whatPacksTooWellToBeUnpackedIsPackedLess()
    {
        const QByteArray zeros(4 << 20, '\0');
        std::vector<ZipSource> entries;
        entries.reserve(2200);
        for (int index = 0; index < 2200; ++index)
            entries.push_back(ZipSource::of(QString::number(index), {zeros}));
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        writeZip(entries, file);
        ZipReader zip(file.data());
        for (const char* name : {"0", "2190", "2199"})
            QVERIFY(zip.read(name) == zeros);
    }

    void aFailureOrACancelInAnEntryComesThrough()
    {
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        const ZipSource broken{"a", 1, []() -> QByteArrayList { throw Error("no bytes"); }};
        QCOMPARE(errorOf([&] { writeZip({broken}, file); }), "no bytes");
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeZip({ZipSource::of("a", {"a"})}, file, progress));
    }
};

DAUB_TEST(ZipTest)

} // namespace

} // namespace daub

#include "zip_test.moc"
