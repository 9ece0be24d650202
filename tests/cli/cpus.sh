#!/bin/sh
# The CPU quota, wherever version 1 of control groups is mounted.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# finds CONTROLLERS FOLDER: tests that a quota of 1.5 CPUs is found, and rounded up, when the
# process's group lists CONTROLLERS and is mounted as FOLDER.
finds() {
    folder=$1/sys/fs/cgroup/$2/job
    mkdir -p "$1/proc/self" "$folder" && echo "4:$1:/job" >"$1/proc/self/cgroup"
    echo 150000 >"$folder/cpu.cfs_quota_us" && echo 100000 >"$folder/cpu.cfs_period_us"
    gives "the quota of $1, mounted only as $2" '2\n' helper quota "$1"
}
finds cpu,cpuacct cpu,cpuacct
finds cpuacct,cpu cpu,cpuacct
finds cpuset,cpu cpuset,cpu
