#include "core/base/io/files.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scenes.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

namespace daub {

namespace {

ColorBitmap speckles()
{
    ColorBitmap image({48, 40});
    QRandomGenerator random(5);
    std::generate_n(image.row(0), 48 * 40, [&] { return std::bit_cast<Rgba8>(random.generate() | 0xFF000000); });
    return image;
}

/// 24 bits a pixel, plain or as run-length packets of one pixel each.
QByteArray tgaFile(const ColorBitmap& image, bool isPacked)
{
    QByteArray file(18, '\0');
    file[2] = isPacked ? 10 : 2;
    file[12] = char(image.width());
    file[14] = char(image.height());
    file[16] = 24;
    file[17] = 0x20; // The top row comes first.
    for (const Rgba8 pixel : image.pixels())
        file += QByteArray(isPacked ? 1 : 0, '\x80') + char(pixel.b) + char(pixel.g) + char(pixel.r);
    return file;
}

class DecodingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void halfAnImageIsAnErrorAndNoLibrarySpeaks_data()
    {
        QTest::addColumn<QByteArray>("file");
        for (const char* format : {"png", "jpg", "bmp", "tif", "webp", "ppm"})
            QTest::newRow(format) << imageFile(speckles(), format);
        QTest::newRow("progressive") << imageFile(speckles(), "jpg", true);
        QTest::newRow("tga") << tgaFile(speckles(), false);
        QTest::newRow("packed tga") << tgaFile(speckles(), true);
        QTest::newRow("dds") << ddsFile("DXT1", {48, 40}, QByteArray(12 * 10 * 8, 'x'));
    }

    void halfAnImageIsAnErrorAndNoLibrarySpeaks()
    {
        QFETCH(const QByteArray, file);
        const QString level = m_scratch.write("level.glb", toGlb(projectOf({floorOf(1, 1)}).level->asset()).join());
        const QString script = m_scratch.write("s.json", R"({"layers": [{"name": "a", "texture": "image"}]})");
        const auto paintWith = [&](const QByteArray& image) {
            m_scratch.write("image", image);
            return CliRun({"paint", level, "--script", script, "-o", m_scratch.path("out.daub")});
        };
        QCOMPARE(paintWith(file).errors, "");
        const CliRun half = paintWith(file.first(file.size() * 2 / 3));
        QCOMPARE(half.status, 1);
        QCOMPARE(half.errors.count('\n'), 1);
        VERIFY_CONTAINS(half.errors, "image: the image is");
    }

    void aJpegMayLackItsEndMarkOrGoOnAfterIt()
    {
        const QByteArray whole = imageFile(speckles(), "jpg");
        for (const QByteArray& file : {whole.chopped(2), whole + "a phone's video"})
            QVERIFY(loadTexture(m_scratch.write("a.jpg", file))->pixels() == decodeImage(whole));
    }

    void aPhotographStandsUpright()
    {
        // To be seen upright it must be turned a quarter clockwise, which takes its bottom left to the top left.
        const QString path = m_scratch.write("photo.jpg", sidewaysPhoto());
        const ColorBitmap upright = loadTexture(path)->pixels();
        QVERIFY(upright.size() == glm::ivec2(64, 32));
        QVERIFY(upright.at(8, 8).b > 200 && upright.at(8, 8).r < 50);
        QVERIFY(loadTexture(path, Orientation::AsStored)->size() == glm::ivec2(32, 64));
    }

    void ddsBlocksAreDecoded()
    {
        // From red to blue in RGB565. The first four pixels are each end, and a third and two thirds of the way.
        const QByteArray colors("\x00\xF8\x1F\x00\xE4\x00\x00\x00", 8);
        const ColorBitmap bc1 = decodeImage(ddsFile("DXT1", {3, 2}, colors));
        QCOMPARE(bc1.pixels(), (std::vector<Rgba8>{red, blue, {170, 0, 85, 255}, red, red, red}));
        // From 200 to 60 in seven steps. The first three pixels are each end, and the first step.
        const QByteArray channel("\xC8\x3C\x88\x00\x00\x00\x00\x00", 8);
        QCOMPARE(decodeImage(ddsFile("DXT5", {3, 1}, channel + colors)).at(1, 0), Rgba8({0, 0, 255, 60}));
        QCOMPARE(decodeImage(ddsFile("DXT3", {1, 1}, QByteArray(8, '\x55') + colors)).at(0, 0), Rgba8({255, 0, 0, 85}));
        QCOMPARE(decodeImage(ddsFile("ATI1", {3, 1}, channel)).at(2, 0), Rgba8({180, 180, 180, 255}));
        // x and y are both 0.569, which leaves 0.594 for z.
        QCOMPARE(decodeImage(ddsFile("ATI2", {1, 1}, channel + channel)).at(0, 0), Rgba8({200, 200, 203, 255}));
    }

    void uncompressedDdsFollowsItsMasks()
    {
        QByteArray file = ddsFile("none", {2, 1}, QByteArray("\x00\xF8\xE0\x07", 4));
        qToLittleEndian<quint32>(std::array<quint32, 6>{0x40, 0, 16, 0xF800, 0x7E0, 0x1F}.data(), 6, file.data() + 80);
        QCOMPARE(decodeImage(file).pixels(), (std::vector{red, green}));
        QCOMPARE(decodeImage(ddsFile(87, {1, 1}, "\x01\x02\x03\x04")).at(0, 0), Rgba8({3, 2, 1, 4}));
        VERIFY_CONTAINS(errorOf([] { decodeImage(ddsFile(95, {4, 4}, QByteArray(16, 'x'))); }), "DXGI 95");
    }

    /// The hash is that of the pixels that Pillow 9.4 gives for the same file.
    void bc7AgreesWithPillowInEveryMode()
    {
        QByteArray blocks(16 * 64 * 64, '\0');
        std::ranges::generate(blocks,
                              [state = 1U]() mutable { return char((state = state * 1664525 + 1013904223) >> 24); });
        for (int block = 0; block < 64 * 64; ++block)
            blocks[16 * block] = char((std::uint8_t(blocks[16 * block]) * 2 + 1) << (block % 8));
        const ColorBitmap image = decodeImage(ddsFile(98, {256, 256}, blocks));
        const QByteArrayView pixels(reinterpret_cast<const char*>(image.row(0)), 256 * 256 * 4);
        QCOMPARE(QCryptographicHash::hash(pixels, QCryptographicHash::Sha1).toHex(),
                 "bec65f0509121457b2fc59d34c331d2eba33e8e3");
    }
};

DAUB_TEST(DecodingTest)

} // namespace

} // namespace daub

#include "decoding_test.moc"
