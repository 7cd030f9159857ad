#pragma once

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <functional>

namespace daub {

using TestMaker = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, TestMaker make);
/// Runs the class that the first argument names, or all of them. The other arguments go to Qt Test.
int runTests(QStringList arguments);

/// What a run exits with if nothing failed and something was skipped. CTest reports that as a skip, and not as a pass.
inline constexpr int skippedStatus = 77;
void noteSkip(const char* reason);

/// A path under the folder of third-party test files.
QString sharedPath(const QString& relative);

/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

/// A temporary folder that is removed with this object.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Writes a file, and returns its path.
    QString write(const QString& name, const QByteArray& bytes) const;
    /// The relative paths of all files in the folder and its subfolders, sorted.
    QStringList files() const;

private:
    QTemporaryDir m_folder;
};

#define DAUB_TEST(Class)                                                                                               \
    [[maybe_unused]] const bool isRegistered##Class =                                                                  \
        registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Use this and not QSKIP, which Qt Test counts as a pass.
#define SKIP_TEST(reason)                                                                                              \
    do {                                                                                                               \
        noteSkip(reason);                                                                                              \
        QSKIP(reason);                                                                                                 \
    } while (false)

#define REQUIRE_SHARED_DATA()                                                                                          \
    if (!QDir(sharedPath("levels")).exists())                                                                          \
    SKIP_TEST("The third-party test files are not there")

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double got = (actual);                                                                                   \
        const double wanted = (expected);                                                                              \
        QVERIFY2(std::abs(got - wanted) <= (tolerance),                                                                \
                 qPrintable(QString(#actual " is %1, not %2").arg(got).arg(wanted)));                                  \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = text;                                                                                   \
        QVERIFY2(whole.contains(part), qPrintable('"' + whole + "\" lacks " #part));                                   \
    } while (false)

} // namespace daub
