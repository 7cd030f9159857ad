#include "tests/support/harness.h"

#include "core/base/error.h"
#include "core/base/io/files.h"

#include <QDirIterator>

namespace daub {

namespace {

std::map<QString, TestMaker>& registry()
{
    static std::map<QString, TestMaker> makers;
    return makers;
}

bool hasSkipped = false;

} // namespace

bool registerTest(const char* name, TestMaker make)
{
    return registry().emplace(name, make).second;
}

int runTests(QStringList arguments)
{
    QLocale::setDefault(QLocale::c());
    const QString chosen = registry().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    int failures = 0;
    for (const auto& [name, make] : registry())
        if (chosen.isEmpty() || name == chosen)
            failures += QTest::qExec(make().get(), arguments);
    return failures > 0 ? 1 : hasSkipped ? skippedStatus : 0;
}

void noteSkip(const char* reason)
{
    hasSkipped = true;
    if (qEnvironmentVariableIsSet("CI") &&
        !readFile(DAUB_TEST_DATA "/../allowed_skips.txt").split('\n').contains(reason))
        qFatal("In CI a test may not be skipped for this reason: %s", reason);
}

QString sharedPath(const QString& relative)
{
    return QDir(qEnvironmentVariable("DAUB_SHARED_DATA", "../shared/data")).absoluteFilePath(relative);
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    // Unlike writeFile this does not wait for the disk, which would hold up the fuzzers.
    if (QFile file(path(name)); !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("%s cannot be written", qPrintable(name));
    return path(name);
}

QStringList Scratch::files() const
{
    QStringList names;
    for (QDirIterator entry(m_folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();)
        names << QDir(m_folder.path()).relativeFilePath(entry.next());
    names.sort();
    return names;
}

} // namespace daub
