package store

import "golang.org/x/sys/unix"

// isOnShare reports whether a folder may be on another machine.
func isOnShare(folder string) bool {
	var system unix.Statfs_t
	return unix.Statfs(folder, &system) == nil && isShared(uint32(system.Type))
}

// isShared goes by a file system's magic number. Behind FUSE there may be anything, such as sshfs or GVfs.
func isShared(magic uint32) bool {
	switch magic {
	case unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC, unix.FUSE_SUPER_MAGIC,
		unix.AFS_SUPER_MAGIC, unix.AFS_FS_MAGIC, unix.CEPH_SUPER_MAGIC, unix.CODA_SUPER_MAGIC, unix.NCP_SUPER_MAGIC, unix.V9FS_MAGIC:
		return true
	}
	return false
}
