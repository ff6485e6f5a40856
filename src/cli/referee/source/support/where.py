# Says where Python really is. Its argument is the major version that is wanted.
import site
import sys

if str(sys.version_info[0]) != sys.argv[1]:
    sys.exit("it is Python %d" % sys.version_info[0])
print(sys.executable)
print(sys.prefix)
print(getattr(sys, "base_prefix", getattr(sys, "real_prefix", sys.prefix)))
if site.ENABLE_USER_SITE:
    print("libraries=%s" % site.USER_SITE)
