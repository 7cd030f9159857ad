// The parts of scripts/bench that run inside Daub. `daub_bench scenes FOLDER` writes the files that the other parts
// time whole programs on. `daub_bench exportTwice PROJECT ENGINE OUT.glb` prints the seconds of an export, and of
// another after a stroke. Any other arguments go to Google Benchmark.
#include "tests/bench/bench_scenes.h"
#include "tests/bench/export_bench.h"

#include <QDir>
#include <QGuiApplication>

#include <benchmark/benchmark.h>

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    if (const QStringList words = QGuiApplication::arguments(); words.size() == 3 && words[1] == "scenes")
        daub::writeBenchScenes(words[2]);
    else if (words.size() == 5 && words[1] == "exportTwice")
        daub::timeExportingTwice(words[2], words[3], words[4]);
    else
        benchmark::RunSpecifiedBenchmarks();
}
