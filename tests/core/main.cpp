#include "tests/support/harness.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return daub::runTests(QCoreApplication::arguments());
}
