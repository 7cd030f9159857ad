#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>

namespace daub {

/// An input is JSON, then a zero byte, then the binary data that goes with it. One that starts as a .glb or a zip
/// does is taken as that whole file.
struct FuzzInput {
    static FuzzInput split(const QByteArray& bytes);
    QByteArray joined() const { return json + '\0' + binary; }

    QByteArray json;
    QByteArray binary;
};

struct FuzzedParser {
    QByteArrayList seeds;
    /// Reads an input, and uses what it gave. Whatever is wrong with the input must be an Error.
    std::function<void(const QByteArray&)> read;
};

/// Throws if there is none of that name.
FuzzedParser fuzzedParser(const QString& name);

} // namespace daub
