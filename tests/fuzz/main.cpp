// libFuzzer's entry points. --parser=NAME chooses what is fuzzed; scripts/fuzz gives the other options.

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "tests/fuzz/parsers.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <nlohmann/json.hpp>

#include <cstring>

namespace daub {

namespace {

FuzzedParser& chosen()
{
    static FuzzedParser parser;
    return parser;
}

void collectValues(Json& json, std::vector<Json*>& values)
{
    values.push_back(&json);
    if (json.is_structured())
        for (Json& child : json)
            collectValues(child, values);
}

/// Changing bytes nearly always breaks JSON's syntax, and the parsers' own checks lie behind that.
void changeOneValue(Json& json, QRandomGenerator& random)
{
    static const Json edges = Json::parse(R"([0, 1, -1, 2, 3, 4, 7, 24, 64, 255, 65536, 4194304, 16777216, 2147483647,
        4294967296, 0.5, 1e-7, 1e-30, 1e-300, 1e6, 1e9, -1e9, 1e12, 1e30, 1e300, null, true, false, "", [], {}])");
    std::vector<Json*> values;
    collectValues(json, values);
    const auto anyOf = [&](auto& list) -> auto& { return list[random.bounded(quint32(list.size()))]; };
    Json& value = *anyOf(values);
    const int way = random.bounded(8);
    if (way < 2 && value.is_structured() && !value.empty())
        value.erase(std::next(value.begin(), random.bounded(int(value.size()))));
    else if (way < 5 && value.is_array() && !value.empty())
        value.push_back(Json(anyOf(value)));
    else if (way < 2 && value.is_number())
        value =
            value.is_number_float() ? Json(value.get<double>() * (random.bounded(6.0) - 2)) : Json(random.bounded(12));
    else if (way == 7)
        value = Json(*anyOf(values));
    else
        value = anyOf(edges);
}

} // namespace

} // namespace daub

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        // The inputs are too small to share out, and other threads would blur which paths each of them takes.
        daub::withThreadLimit(
            1, [&] { daub::chosen().read(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size))); });
    } catch (const daub::Error& error) {
        // A library's own words would not tell the user where the fault is.
        if (error.cause().startsWith("type must be") || error.cause().startsWith("cannot use"))
            throw;
    }
    return 0;
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    daub::chosen() = daub::fuzzedParser(QCoreApplication::arguments().filter("--parser=").value(0).section('=', 1));
    // A seed that is refused would leave most of its parser out of reach.
    for (const QByteArray& seed : daub::chosen().seeds)
        daub::chosen().read(seed);

    static std::vector<char*> arguments(*argv, *argv + *argc);
    static std::string longest = "-max_len=32768";
    arguments.push_back(longest.data());
    *argc = int(arguments.size());
    *argv = arguments.data();
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed)
{
    using namespace daub;
    QRandomGenerator random(seed);
    const auto mutated = [](QByteArray bytes) {
        const qsizetype length = bytes.size();
        bytes.resize(length + 1);
        bytes.resize(qsizetype(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), length, length + 1)));
        return bytes;
    };

    QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    if (size < 16 || random.bounded(20) == 0)
        bytes = chosen().seeds[random.bounded(int(chosen().seeds.size()))];
    FuzzInput input = FuzzInput::split(bytes);
    Json json = Json::parse(input.json.toStdString(), nullptr, false);
    if (const int way = random.bounded(10); json.is_discarded() || way == 0) {
        bytes = mutated(bytes);
    } else if (way < 3 && !input.binary.isEmpty()) {
        bytes = FuzzInput{input.json, mutated(input.binary).leftJustified(input.binary.size(), '\0', true)}.joined();
    } else {
        changeOneValue(json, random);
        bytes = FuzzInput{dumpJson(json), input.binary}.joined();
    }
    const std::size_t length = std::min(std::size_t(bytes.size()), room);
    std::memcpy(data, bytes.constData(), length);
    return length;
}

// NOLINTEND(readability-identifier-naming)
