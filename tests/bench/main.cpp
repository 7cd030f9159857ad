// The parts of scripts/bench that run inside Daub. `daub_bench scenes FOLDER` writes the files that the other parts
// time whole programs on. Any other arguments go to Google Benchmark.
#include "tests/bench/bench_scenes.h"

#include <QDir>
#include <QGuiApplication>

#include <benchmark/benchmark.h>

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    if (const QStringList words = QGuiApplication::arguments(); words.size() == 3 && words[1] == "scenes")
        daub::writeBenchScenes(words[2]);
    else
        benchmark::RunSpecifiedBenchmarks();
}
