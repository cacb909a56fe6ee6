sources: [hashicorp/vsphere, vmware/vsphere]
moved: { to: vmware/vsphere, at: 2.13.0 }
platform:
  vsphere: { description: The major version of vSphere, values: ['7', '8'] }
crossplane:
  package: ankasoftco/provider-vsphere
  embeds: { v0.1.0: 2.5.1 }
  kinds:
    networking.crossplane.io/VSphereHostVirtualSwitch: vsphere_host_virtual_switch
    virtualmachine.crossplane.io/VSphereVirtualMachine: vsphere_virtual_machine
