// The parts of scripts/bench that run inside Daub. `daub_bench scenes FOLDER` writes the files that the other parts
// time whole programs on, and `daub_bench read SCAN` prints the seconds that a scan takes to read. Any other arguments
// go to Google Benchmark.

#include "core/scan/scan_file.h"
#include "tests/bench/bench_scenes.h"

#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>

#include <benchmark/benchmark.h>

#include <iostream>

namespace {

double secondsToRead(const QString& scan)
{
    QElapsedTimer clock;
    clock.start();
    daub::loadScan(scan);
    return double(clock.nsecsElapsed()) / 1e9;
}

} // namespace

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    if (const QStringList words = QGuiApplication::arguments(); words.size() == 3 && words[1] == "scenes")
        daub::writeBenchScenes(words[2]);
    else if (words.size() == 3 && words[1] == "read")
        std::cout << secondsToRead(words[2]) << '\n';
    else
        benchmark::RunSpecifiedBenchmarks();
}
